// Making and finding elements. A string is always put in as text, and never as HTML.

export type Child = Node | string | null | false;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  fill(made, ...children);
  return made;
}

/** Replaces an element's children. */
export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== null && child !== false));
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return element("button", { type: "button", onclick, className }, label);
}

/** An element of `page.html`. */
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} called ${id}`);
  return found;
}

/** One of the library's messages, which starts with no capital and has backticks round code. */
export function prose(message: string): Child[] {
  return withCode(message.replace(/^[a-z]/, (letter) => letter.toUpperCase()));
}

export function withCode(words: string): (Node | string)[] {
  const parts = words.split(/`([^`]*)`/);
  return parts.map((part, index) => (index % 2 === 1 ? element("code", {}, part) : part));
}
