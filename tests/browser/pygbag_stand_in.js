// Stands in for pygbag's pythons.js, which only its CDN has. It runs the page's inline loader as pygbag
// does: after "load", with a loop that makes one pass in each display frame, and with its `platform` extras.
const loader = document.querySelector("script[src*='pythons.js']").text;

addEventListener("load", async () => {
  console.log("chatter", config.cdn);
  const { loadPyodide } = await import(`${RUNTIME}pyodide.js`);
  const pyodide = await loadPyodide({ indexURL: RUNTIME });
  const wheel = await (await fetch(`${RUNTIME}pygame.zip`)).arrayBuffer();
  pyodide.unpackArchive(wheel, "zip", { extractDir: "/pygame" });
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  pyodide.runPython(PRELUDE); // pygbag_stand_in.py
  const pass = pyodide.globals.get("make_one_pass");
  pyodide.runPython(loader);

  let loops = 0; // a loop ends when a later one begins, or at a pause
  function startLoop() {
    const loop = ++loops;
    requestAnimationFrame(function frame() {
      if (loop !== loops) return;
      testing.passes = (testing.passes ?? 0) + 1;
      pass();
      requestAnimationFrame(frame);
    });
  }
  if (SHOWS_MODULE) {
    window.Module = {
      get HEAPU32() {
        return pyodide._module.HEAPU32;
      },
      pauseMainLoop: () => loops++,
      resumeMainLoop: startLoop,
    };
  }
  startLoop();
});
