"use strict";

/**
 * The element of the page that a selector names.
 * @template {HTMLElement} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function part(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

const backButton = part("#back", HTMLButtonElement);
const nextButton = part("#next", HTMLButtonElement);
const slider = part("#slider", HTMLInputElement);
const cardPane = part(".cards", HTMLElement);
const picturePane = part(".pictures", HTMLElement);
const cluePane = part(".clues", HTMLElement);
const cards = [...cardPane.children];
const lastFrame = cards.length - 1;
const timed = [...document.querySelectorAll("[data-from]")].map((element) => ({
  element,
  from: Number(element.getAttribute("data-from")),
  until: Number(element.getAttribute("data-until") ?? Infinity),
  lit: element.getAttribute("data-lit")?.split(" ").map(Number) ?? [],
}));
/** @type {Record<string, number | undefined>} */
const moves = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1, Home: -Infinity, End: Infinity };
let current = 0;

/** @param {number} frame */
function show(frame) {
  const isStep = 0 < frame && frame < lastFrame;
  for (const { element, from, until, lit } of timed) {
    const isOn = from <= frame && frame < until;
    element.toggleAttribute("data-off", !isOn);
    element.classList.toggle("new", isStep && frame === from);
    element.classList.toggle("lit", lit.includes(frame));
    element.classList.toggle("supposed", isOn && until < Infinity);
  }
  cards.forEach((card, index) => card.classList.toggle("current", index === frame));
  document.body.dataset.at = isStep ? "step" : frame === 0 ? "start" : "end";
}

/**
 * Scrolls a pane until a part of it is in view. Unlike `scrollIntoView`, it leaves alone any page around this one.
 * @param {HTMLElement} pane
 * @param {string} selector
 */
function reveal(pane, selector) {
  const wanted = pane.querySelector(selector)?.getBoundingClientRect();
  const room = pane.getBoundingClientRect();
  if (!wanted) {
    pane.scrollTop = 0;
  } else if (wanted.top < room.top || wanted.bottom > room.bottom) {
    pane.scrollTop += wanted.top - room.top - room.height / 3;
  }
}

/** @param {number} frame */
function go(frame) {
  current = Math.max(0, Math.min(lastFrame, frame));
  show(current);
  slider.valueAsNumber = current;
  backButton.disabled = current === 0;
  nextButton.disabled = current === lastFrame;

  cardPane.scrollTop = 0;
  reveal(cluePane, ".lit");
  reveal(picturePane, ".sheet .new:not(.copied)");
  // On a narrow screen it is the whole page that scrolls.
  scrollBy(0, Math.min(0, cardPane.getBoundingClientRect().top - 8));
  try {
    history.replaceState(null, "", "#" + current);
  } catch {
    // In a sandboxed frame the page has no address of its own.
  }
}

/**
 * @param {HTMLButtonElement} button
 * @param {number} move
 */
function moveOnClick(button, move) {
  button.addEventListener("click", (event) => {
    // A button that kept the focus after a tap would be pressed again by space.
    if (event.detail > 0) button.blur();
    go(current + move);
  });
}

function followAddress() {
  go(parseInt(location.hash.slice(1)) || 0);
}

moveOnClick(backButton, -1);
moveOnClick(nextButton, 1);
slider.addEventListener("input", () => go(slider.valueAsNumber));
addEventListener("keydown", (event) => {
  const isSpace = event.key === " " && !(event.target instanceof HTMLButtonElement);
  const move = isSpace ? (event.shiftKey ? -1 : 1) : moves[event.key];
  if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(current + move);
});
addEventListener("hashchange", followAddress);
addEventListener("beforeprint", () => show(lastFrame));
addEventListener("afterprint", () => show(current));

document.body.classList.add("stepping");
part("nav", HTMLElement).hidden = false;
followAddress();
