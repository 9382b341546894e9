// <pocket-solitaire game="westcliff-strict" deal="42">: the game in an iframe. See docs/embedding.md.
import { feltOf, makePoster, POSTER_STYLE, site } from "../embed/poster.js";
import { Saves } from "../embed/saves.js";

(() => {
  if (customElements.get("pocket-solitaire")) return;
  const PAGE = new URL("frame.html", document.currentScript.src);
  const EVENTS = ["ready", "move", "won"];
  const STYLE = `
    :host { display: block; width: 100%; height: 640px; }
    :host([hidden]) { display: none; }
    iframe { display: block; width: 100%; height: 100%; border: 0; border-radius: inherit; }`;

  class PocketSolitaire extends HTMLElement {
    static observedAttributes = ["game", "deal", "lang", "felt", "start"];
    #frame = document.createElement("iframe");
    #ready = false;
    #waiting = []; // links asked for before the game was ready
    #lastGame = null;
    #changed = false;
    #dressWaits = false;
    #started = false;
    #showAd = null;
    #saves = PAGE.origin === location.origin ? null : new Saves(PAGE.origin, (type, fields) => this.#send(type, fields));

    constructor() {
      super();
      const sheet = new CSSStyleSheet(); // a host page's policy may forbid a <style>
      sheet.replaceSync(STYLE + POSTER_STYLE);
      this.#frame.title = site.name;
      if (this.#saves) this.#frame.name = "pocket-solitaire";
      this.#frame.allow = `autoplay; fullscreen; clipboard-write; screen-wake-lock${navigator.share ? "; web-share" : ""}`;
      this.attachShadow({ mode: "open" }).adoptedStyleSheets = [sheet];
      if (Object.hasOwn(this, "showAd")) {
        this.#showAd = this.showAd; // set before this script ran
        delete this.showAd;
      }
    }

    get showAd() {
      return this.#showAd;
    }

    set showAd(show) {
      this.#showAd = show;
      if (this.#ready) queueMicrotask(() => this.#offerAds()); // its `prepare` may be set next
    }

    newGame({ game, deal } = {}) {
      this.#open(game, deal, true);
    }

    connectedCallback() {
      if (this.#started || this.getAttribute("start")?.trim().toLowerCase() !== "click") this.#start();
      else this.shadowRoot.replaceChildren(makePoster(this, PAGE, () => (this.#start(), this.#frame.focus())));
    }

    #start() {
      this.#started = true;
      addEventListener("message", this.#receive);
      const fragment = this.#fragment(this.getAttribute("game"), this.getAttribute("deal"));
      const link = [fragment, (this.lang || this.hasAttribute("felt")) && this.#dress()].filter(Boolean).join("&");
      this.#frame.src = link ? `${PAGE}#${link}` : PAGE;
      this.shadowRoot.replaceChildren(this.#frame);
    }

    disconnectedCallback() {
      removeEventListener("message", this.#receive);
      this.#frame.remove();
      this.#saves?.close();
      this.#ready = false;
    }

    // Two attributes set in one go open one game.
    attributeChangedCallback(name, before, after) {
      if (!this.#started && this.isConnected && this.shadowRoot.firstChild) return this.connectedCallback();
      if (!this.#frame.isConnected || before === after || name === "start") return;
      if (name === "lang" || name === "felt") return this.#offerDress();
      if (this.#changed) return;
      this.#changed = true;
      queueMicrotask(() => {
        this.#changed = false;
        const [game, deal] = [this.getAttribute("game"), this.getAttribute("deal")];
        if (game || deal) this.#open(game, deal, false);
      });
    }

    #fragment(game, deal) {
      const hasDeal = (deal ?? "") !== "";
      if (hasDeal) game ||= this.#lastGame || this.getAttribute("game") || site.games[0];
      this.#lastGame = game || this.#lastGame;
      return String(new URLSearchParams({ ...(game && { game }), ...(hasDeal && { deal }) }));
    }

    #dress() {
      return String(new URLSearchParams({ lang: this.lang, felt: feltOf(this.getAttribute("felt")) }));
    }

    #offerDress() {
      this.#dressWaits = !this.#ready;
      if (this.#ready) this.#send("link", { fragment: this.#dress(), fresh: false });
    }

    #open(game, deal, fresh) {
      if (this.#ready) this.#send("link", { fragment: this.#fragment(game, deal), fresh });
      else this.#waiting.push([game, deal, fresh]);
    }

    #send(type, fields) {
      this.#frame.contentWindow?.postMessage({ solitaire: type, ...fields }, PAGE.origin);
    }

    #offerAds() {
      this.#send("ads", { offered: typeof this.#showAd === "function", prepares: Boolean(this.#showAd?.prepare) });
    }

    #receive = ({ source, origin, data }) => {
      if (source !== this.#frame.contentWindow || origin !== PAGE.origin) return;
      if (data?.solitaire === "hello") {
        this.#ready = false;
        this.#send("connect", { records: this.#saves?.open(data.records) });
      } else if (data?.solitaire === "store") {
        this.#saves?.store(data);
      } else if (data?.solitaire === "prepareAd") {
        this.#prepareAd(data.ticket);
      } else if (data?.solitaire === "showAd") {
        this.#runAd(data.ticket);
      } else if (data?.solitaire === "event" && EVENTS.includes(data.name)) {
        this.#fire(data.name, data.detail);
      }
    };

    #fire(name, detail) {
      this.#lastGame = detail.game ?? this.#lastGame;
      if (name === "ready") {
        this.#ready = true;
        this.#offerAds();
        if (this.#dressWaits) this.#offerDress();
        for (const link of this.#waiting.splice(0)) this.#open(...link);
      }
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
    }

    async #prepareAd(ticket) {
      let outcome = false;
      try {
        outcome = Boolean(await this.#showAd.prepare());
      } catch (error) {
        console.warn("pocket-solitaire: showAd.prepare failed", error);
      }
      this.#send("adOver", { ticket, outcome });
    }

    async #runAd(ticket) {
      let outcome = "unavailable";
      try {
        outcome = String(await this.#showAd());
      } catch (error) {
        console.warn("pocket-solitaire: showAd failed", error);
      }
      this.#send("adOver", { ticket, outcome });
    }
  }

  customElements.define("pocket-solitaire", PocketSolitaire);
})();
