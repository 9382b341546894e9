// Starts Pyodide with the standard library, pygame and the game in its file system. It runs in a worker too.

import { unzip } from "./archives.js";

/**
 * Where the runtime's folder and the game's archive are, and the text of build/boot/on_pyodide.py.
 * @typedef {{ runtime: string, archive: string, loader: string }} Release
 * @typedef {(url: string) => Promise<Response>} Fetch
 * @typedef {[path: string, data: Uint8Array<ArrayBuffer>][]} Files
 */

const CODE = "/app/assets/code.zip";

/**
 * @param {Release} release
 * @param {Fetch} get
 * @returns {Promise<Files>}
 */
export async function readFiles({ runtime, archive }, get) {
  /** @type {(folder: string, packed: Uint8Array<ArrayBuffer>) => Promise<Files>} */
  const under = async (folder, packed) => (await unzip(packed)).map(([name, data]) => [folder + name, data]);
  /** @type {(folder: string, url: string) => Promise<Files>} */
  const read = async (folder, url) => under(folder, new Uint8Array(await (await get(url)).arrayBuffer()));
  const archives = await Promise.all([
    read("/lib/python3.13/", `${runtime}python_stdlib.zip`),
    read("/pygame/", `${runtime}pygame.zip`),
    read("/app/", archive),
  ]);
  const files = archives.flat().map((file) => (file[0] === CODE ? under("/app/assets/", file[1]) : [file]));
  return (await Promise.all(files)).flat();
}

/**
 * @param {Release} release
 * @param {Promise<Response>} wasm the response for pyodide.asm.wasm
 * @param {Promise<Files>} files
 * @param {object | Promise<object>} options more for `loadPyodide`
 * @param {() => void} onLoaded called when only Python's own start is left
 * @returns {Promise<any>} Pyodide
 */
export async function startPython({ runtime }, wasm, files, options = {}, onLoaded = () => {}) {
  // Pyodide cannot be handed a response. Its library's zip is left empty, as loose files import faster.
  const answers = new Map([
    [`${runtime}pyodide.asm.wasm`, wasm],
    [`${runtime}python_stdlib.zip`, Promise.resolve(new Response())],
  ]);
  const plainFetch = fetch;
  globalThis.fetch = (url, init) => answers.get(String(url)) ?? plainFetch(url, init);
  try {
    const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => import(runtime + name));
    const [more, { loadPyodide }] = await Promise.all([options, ...scripts]);
    return await new Promise((resolve, reject) => {
      // Pyodide would carry on after a failure here, so it is left waiting.
      const fsInit = (/** @type {any} */ FS) =>
        new Promise((carryOn) =>
          files
            .then((all) => install(FS, all))
            .then(onLoaded)
            .then(carryOn, reject),
        );
      const env = { PYGAME_HIDE_SUPPORT_PROMPT: "1" };
      loadPyodide({ indexURL: runtime, env, fsInit, ...more }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = plainFetch;
  }
}

/**
 * Side modules are linked here, before Python runs. That compiles them off the main thread, and puts them
 * at the same addresses in every start, which a snapshot needs.
 * @param {any} FS Emscripten's file system
 * @param {Files} files
 */
async function install(FS, files) {
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const [path, data] of files) {
    if (!path.endsWith(".so")) FS.writeFile(path, data, { canOwn: true });
    else {
      await new Promise((resolve, reject) => {
        const fail = () => reject(new Error(`${path} cannot be linked`));
        FS.createPreloadedFile(path, "", data, true, true, resolve, fail, false, true);
      });
    }
  }
}

/**
 * One of the loader's functions. They have globals of their own, which the console cannot rebind.
 * @param {any} pyodide
 * @param {Release} release
 * @param {string} name
 */
export function loaderFunction(pyodide, { loader }, name) {
  const globals = pyodide.toPy({});
  pyodide.runPython(loader, { globals });
  return globals.get(name);
}
