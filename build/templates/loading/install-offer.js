// Holds the browser's offer to install the game for installing.js. On a later visit it comes before that loads.

export function holdInstallOffer() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // or Chrome's own bar would lie over the toolbar in mid-game
    Reflect.set(window, "installOffer", event);
  });
  addEventListener("appinstalled", () => Reflect.deleteProperty(window, "installOffer"));
}
