// node precompile.mjs PYODIDE_FOLDER SOURCE.zip TARGET.zip
// Copies an archive with its modules as bytecode. Pyodide compiles them, so they fit the Python that reads them.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const [folder, source, target] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(path.resolve(folder, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // tracebacks keep lines, not columns
pyodide.runPython(fs.readFileSync(new URL("precompile.py", import.meta.url), "utf8"));

try {
  pyodide.FS.writeFile("/source.zip", fs.readFileSync(source));
  pyodide.globals.get("precompile")("/source.zip", "/target.zip");
  fs.writeFileSync(target, pyodide.FS.readFile("/target.zip"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
