// A message across the top of the page, which stays until it is closed or replaced.

import { button, byId, element, fill, prose } from "./dom";

const bar = byId("notice", HTMLElement);

export function notify(message: string): void {
  if (bar.firstChild?.textContent === message) return;
  fill(bar, element("p", {}, ...prose(message)), button("Close", dismissNotice));
}

export function dismissNotice(): void {
  fill(bar);
}

/** Tells a screen reader how the puzzle stands, if that is news. */
export function announce(standing: string): void {
  const spoken = byId("spoken", HTMLElement);
  if (spoken.textContent !== standing) spoken.textContent = standing;
}
