// Brings in the rest of the page: the art, the scripts and the runtime. Sooner, they would delay the picture.

export async function loadTheRest() {
  // Not DOMContentLoaded, which waits for any deferred script in the owner's head.
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve));
  }
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("later"));
  const rest = document.importNode(template.content, true);
  if (!("WebAssembly" in window)) {
    document.body.dataset.state = "unsupported";
    for (const part of rest.querySelectorAll("script, link")) part.remove();
  }
  const scripts = [...rest.querySelectorAll("script")].filter((script) => script.src);
  for (const script of scripts) script.async = false; // so that they run in order
  // pygbag's runtime starts at the page's "load", which may be over by now.
  scripts.at(-1)?.addEventListener("load", () => {
    if (document.readyState === "complete" && document.body.dataset.state !== "failed") {
      dispatchEvent(new Event("load"));
    }
  });
  template.replaceWith(rest);
  document.documentElement.dataset.dressed = "";
}
