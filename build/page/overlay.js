// An invisible element for each control, card and text, where it is drawn.

import { post } from "./frames.js";

export const overlay = document.getElementById("overlay");
export const siteName = document.querySelector("meta[name=application-name]").content;
const ROLES = { option: "radio", image: "img", pile: "img", text: "paragraph" };
const CONTROLS = ["button", "switch", "option"];
const elements = new Map();
const nodes = new WeakMap();
let wanted = null; // a node to focus that is not published yet
let ourDoing = false; // Python need not hear of a change of focus that it caused

// The node of an element, if it is one that can be pressed.
export function controlOf(element) {
  const node = nodes.get(element);
  return CONTROLS.includes(node?.role) ? node : undefined;
}

// Whether an element was added by the site's owner, as a consent banner is, or by an ad.
export const isForeign = (element) => element instanceof Element && !element.matches("html, body") && !overlay.parentNode.contains(element);

export const publishedNodes = () => [...elements.values()].map((element) => nodes.get(element));

// `ids` are all the nodes, in order. `changed` holds those that are new or differ.
export function publish(title, ids, changed) {
  const hadFocus = overlay.contains(document.activeElement);
  quietly(() => {
    const kept = new Set(ids);
    for (const [id, element] of elements) {
      if (!kept.has(id)) element.remove(), elements.delete(id);
    }
    for (const node of changed) {
      if (!elements.has(node.id)) elements.set(node.id, document.createElement("div"));
      describe(elements.get(node.id), node);
    }
    arrange(ids.map((id) => elements.get(id)));
  });
  name(title);
  if (wanted !== null) focus(wanted);
  if (hadFocus && !overlay.contains(document.activeElement)) focus("");
  wanted = null;
}

export function focus(id) {
  wanted = id && !elements.has(id) ? id : null;
  if (wanted || !document.hasFocus() || isForeign(document.activeElement)) return;
  quietly(() => (elements.get(id) ?? overlay).focus({ preventScroll: true }));
}

function quietly(action) {
  ourDoing = true;
  try {
    action();
  } finally {
    ourDoing = false;
  }
}

function describe(element, node) {
  nodes.set(element, node);
  const isControl = CONTROLS.includes(node.role);
  const isText = node.role === "text" || node.role === "heading";
  const text = isText ? node.name : "";
  if (element.textContent !== text) element.textContent = text;
  setAttributes(element, {
    role: ROLES[node.role] ?? node.role,
    tabindex: isControl && (node.card || !node.disabled) ? "0" : "-1", // a card is disabled only in flight
    class: isControl ? "control" : "",
    "aria-label": isText ? "" : node.name,
    "aria-checked": node.role === "switch" || node.role === "option" ? String(node.on) : "",
    "aria-disabled": isControl && node.disabled ? "true" : "",
    lang: node.language,
    "data-card": node.card,
    "data-pile": node.pile,
  });
  const [left, top, width, height] = node.box.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}

function setAttributes(element, values) {
  for (const [attribute, value] of Object.entries(values)) {
    if (!value) element.removeAttribute(attribute);
    else if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
  }
}

// An element that is moved loses the focus, so the others are moved round the one that has it.
function arrange(order) {
  if (!order.length) return;
  const fixed = Math.max(0, order.indexOf(document.activeElement));
  if (!order[fixed].isConnected) overlay.prepend(order[fixed]);
  for (let i = fixed + 1; i < order.length; i++) {
    if (order[i - 1].nextSibling !== order[i]) order[i - 1].after(order[i]);
  }
  for (let i = fixed - 1; i >= 0; i--) {
    if (order[i + 1].previousSibling !== order[i]) order[i + 1].before(order[i]);
  }
}

// The first heading is the page's own. A screen with none gets its title as one.
function name(title) {
  const headings = overlay.querySelectorAll("[role=heading]");
  headings.forEach((heading, i) => setAttributes(heading, { "aria-level": i ? "2" : "1" }));
  const standIn = document.getElementById("title");
  standIn.hidden = headings.length > 0;
  if (standIn.textContent !== title) standIn.textContent = title;
  const full = title.includes(siteName) ? title : `${title} \u00b7 ${siteName}`;
  if (document.title !== full) document.title = full;
}

// Each text is a new child of the live region, so that the same words are spoken again.
export function announce(text) {
  const region = document.getElementById("announcements");
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.childElementCount > 3) region.firstChild.remove();
}

export function watchFocus() {
  overlay.addEventListener("focusin", ({ target }) => {
    if (ourDoing) return;
    post("focus", { node: (target.matches(":focus-visible") && nodes.get(target)?.id) || "" });
  });
  overlay.addEventListener("focusout", ({ relatedTarget }) => {
    if (!ourDoing && !overlay.contains(relatedTarget)) post("focus", { node: "" });
  });
  // For browsers without `overflow: clip`, which scroll to a focused element out of view.
  overlay.addEventListener("scroll", () => overlay.scrollTo(0, 0));
}
