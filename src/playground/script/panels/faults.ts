// An error or a warning, as a card.

import { element, prose } from "../dom";
import { faultsOf } from "../engine/failure";
import type { Fault } from "../engine/protocol";
import { lineLink } from "./clues";

export interface Remedy {
  title: string;
  apply: () => void;
}

export function faultCard({ severity, message, help, line }: Fault, fix?: Remedy): HTMLElement {
  return element(
    "div",
    { className: `fault ${severity}` },
    element("p", {}, line !== null && lineLink(line, `Line ${line}`), ...prose(message)),
    help !== null && element("p", { className: "aside" }, ...prose(help)),
    fix !== undefined &&
      element("button", { className: "fix", onclick: fix.apply }, ...prose(fix.title)),
  );
}

/** Why a call failed. */
export function faultCards(error: unknown): HTMLElement[] {
  return faultsOf(error).map((fault) => faultCard(fault));
}
