// Runs inside a framed page: it prints when asked, and tells the playground of a click on a clue.

const CLUE = ".clues li";

addEventListener("message", ({ source, data }) => {
  if (source === parent && data === "print") print();
});

// A clue's label is what it is called: "4." or "line 12". One inside a block may have none.
addEventListener("click", ({ target }) => {
  let clue = target instanceof Element ? target.closest(CLUE) : null;
  while (clue && !labelOf(clue)) clue = clue.previousElementSibling;
  if (clue) parent.postMessage(labelOf(clue), "*");
});

function labelOf(clue: Element): string | undefined {
  return clue.querySelector("small")?.textContent;
}

for (const clue of document.querySelectorAll<HTMLElement>(CLUE)) clue.style.cursor = "pointer";

export {};
