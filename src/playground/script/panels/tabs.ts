// The row of tabs, which the arrow keys move along.

import { byId } from "../dom";

const KEYS: Partial<Record<string, (index: number, count: number) => number>> = {
  ArrowRight: (index, count) => (index + 1) % count,
  ArrowLeft: (index, count) => (index + count - 1) % count,
  Home: () => 0,
  End: (_, count) => count - 1,
};

const tabs = [...byId("tabs", HTMLElement).querySelectorAll("button")];

/** Each tab's value is the name of its panel. */
export function onTabChosen(choose: (name: string) => void): void {
  tabs.forEach((tab, index) => {
    tab.onclick = () => choose(tab.value);
    tab.onkeydown = (event) => {
      const move = KEYS[event.key];
      if (!move) return;
      event.preventDefault();
      const next = tabs[move(index, tabs.length)];
      next.focus();
      next.click();
    };
  });
}

export function markChosenTab(name: string): void {
  for (const tab of tabs) {
    const isChosen = tab.value === name;
    tab.ariaSelected = String(isChosen);
    tab.tabIndex = isChosen ? 0 : -1;
    if (isChosen) byId("panel", HTMLElement).ariaLabel = tab.textContent;
  }
}
