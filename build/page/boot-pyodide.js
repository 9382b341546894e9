// Starts the game on Pyodide, from the site's own files.

import { openBridge } from "./bridge.js";
import { download } from "./downloads.js";
import { drive } from "./frames.js";
import { useHeap } from "./pixels.js";
import { painted, showFailure, showProgress } from "./status.js";
import { beginImports } from "./view.js";

const { runtime, archive, sizes } = JSON.parse(document.getElementById("files").textContent);
const address = (path) => new URL(path, location).href;

async function loadPython(responses) {
  // Pyodide cannot be handed a response, and never reports one that fails.
  const plainFetch = fetch;
  window.fetch = (url, options) => responses.get(String(url)) ?? plainFetch(url, options);
  try {
    const [{ loadPyodide }] = await Promise.all(
      ["pyodide.js", "pyodide.asm.js"].map((name) => import(address(runtime + name))),
    );
    return await loadPyodide({ indexURL: address(runtime), env: { PYGAME_HIDE_SUPPORT_PROMPT: "1" } });
  } finally {
    window.fetch = plainFetch;
  }
}

async function boot() {
  showProgress(0);
  await painted();
  const { responses, finished } = download(sizes, (share) => showProgress(0.9 * share));
  const [pyodide] = await Promise.all([loadPython(responses), finished, openBridge(workOffline)]);
  for (const [name, path] of [["/pygame.zip", `${runtime}pygame.zip`], ["/game.zip", archive]]) {
    const response = await responses.get(address(path));
    pyodide.FS.writeFile(name, new Uint8Array(await response.arrayBuffer()));
  }
  showProgress(1);
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  useHeap(() => pyodide._module.HEAPU32);
  window.solitaire.pyodide = pyodide; // for the browser's console, and for benchmarks
  beginImports();
  // With globals of its own, which Python that is run from the console cannot rebind.
  const globals = pyodide.toPy({});
  pyodide.runPython(document.getElementById("loader").text, { globals }); // build/boot/on_pyodide.py
  const resume = globals.get("boot")(window.solitaire);
  const turn = () => {
    try {
      if (resume()) drive(null);
    } catch (error) {
      drive(null);
      showFailure(error);
    }
  };
  drive(turn);
  turn();
}

function workOffline() {
  // Only secure pages have service workers, and a browser that blocks storage refuses them.
  const register = async () => (await navigator.serviceWorker.register("sw.js")).update();
  if (parent === window) register().catch(() => {});
}

boot().catch(showFailure);
