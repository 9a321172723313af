const [back, next, slider] = ["back", "next", "slider"].map((id) => document.getElementById(id));
const cards = [...document.querySelectorAll("article")];
const clues = document.querySelector(".clues");
const last = cards.length - 1;
const timed = [...document.querySelectorAll("[data-from]")].map((element) => ({
  element,
  from: Number(element.dataset.from),
  until: Number(element.dataset.until ?? Infinity),
  lit: element.dataset.lit?.split(" ").map(Number) ?? [],
}));
let current = 0;

function show(frame) {
  for (const { element, from, until, lit } of timed) {
    element.toggleAttribute("data-off", frame < from || frame >= until);
    element.classList.toggle("new", frame === from && frame < last);
    element.classList.toggle("leaving", frame === until);
    element.classList.toggle("lit", lit.includes(frame));
    element.classList.toggle("supposed", until < Infinity);
  }
  cards.forEach((card, index) => card.classList.toggle("current", index === frame));
}

function go(frame) {
  current = Math.max(0, Math.min(last, frame));
  show(current);
  slider.value = current;
  back.disabled = current === 0;
  next.disabled = current === last;
  const clue = clues.querySelector(".lit");
  if (clue) clues.scrollTop = clue.offsetTop - clues.clientHeight / 2;
  history.replaceState(null, "", "#" + current);
}

back.onclick = () => go(current - 1);
next.onclick = () => go(current + 1);
slider.oninput = () => go(Number(slider.value));
onkeydown = (event) => {
  const moves = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1, Home: -Infinity, End: Infinity };
  const move = event.key === " " && event.target.tagName !== "BUTTON" ? 1 : moves[event.key];
  if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(current + move);
};
onhashchange = () => go(parseInt(location.hash.slice(1)) || 0);
onbeforeprint = () => show(last);
onafterprint = () => show(current);

document.body.classList.add("stepping");
document.querySelector("nav").hidden = false;
onhashchange();
