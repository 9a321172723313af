// What a tab shows, and what it is given to do that.

import type { Editor } from "../editor/editor";
import type { Desk } from "../work/desk";
import type { Job } from "./job";

export interface Workbench {
  desk: Desk;
  editor: Editor;
  job: Job;
}

/** Brings `view` up to date with the draft. It is called again whenever that changes. */
export type Panel = (view: HTMLElement, bench: Workbench) => void;
