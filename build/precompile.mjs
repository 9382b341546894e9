// node precompile.mjs PYODIDE_FOLDER SOURCE.zip TARGET.zip
// Copies an archive with its modules as bytecode. Pyodide compiles them, so they fit the Python that reads them.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const [folder, source, target] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(path.resolve(folder, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // tracebacks keep lines, not columns
const precompile = pyodide.runPython(`
import ast, importlib.util, marshal, zipfile

def bytecode(name, source):
    tree = ast.parse(source, name)
    if name.startswith("game/"):  # the types of functions take room, and time at each start
        for node in ast.walk(tree):
            if isinstance(node, ast.arg):
                node.annotation = None
            elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
                node.returns = None
    level = 0 if "pyodide/" in name else 2  # 2 drops docstrings, which Pyodide's own modules read
    code = compile(tree, name, "exec", dont_inherit=True, optimize=level)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)

def precompile():
    with zipfile.ZipFile("/source.zip") as source, zipfile.ZipFile("/target.zip", "w") as target:
        for name in source.namelist():
            data = source.read(name)
            if name.endswith(".py"):
                name, data = name + "c", bytecode(name, data)
            target.writestr(name, data)

precompile
`);

try {
  pyodide.FS.writeFile("/source.zip", fs.readFileSync(source));
  precompile();
  fs.writeFileSync(target, pyodide.FS.readFile("/target.zip"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
