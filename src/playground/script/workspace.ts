// The editor and the panel beside it, kept in step with the draft on the desk.

import { byId, element, fill } from "./dom";
import { Editor } from "./editor/editor";
import { Failure } from "./engine/failure";
import { answer } from "./panels/answer";
import { audit } from "./panels/audit";
import { onClueWanted } from "./panels/clues";
import { faultCards } from "./panels/faults";
import { hints } from "./panels/hints";
import { Job } from "./panels/job";
import { handout, lesson } from "./panels/pages";
import type { Panel } from "./panels/panel";
import { markChosenTab, onTabChosen } from "./panels/tabs";
import { play } from "./play/play";
import { Desk } from "./work/desk";
import { titleOf } from "./work/drafts";
import { recall, remember } from "./work/visit";

/** The milliseconds without typing after which the panel is brought up to date. */
const PAUSE = 300;

const PANELS: Record<string, Panel> = { answer, play, lesson, hints, audit, handout };

const area = byId("panel", HTMLElement);
const view = byId("view", HTMLElement);
const textToggle = byId("toggle-text", HTMLButtonElement);

export class Workspace {
  readonly desk = new Desk(() => this.load());
  readonly editor = new Editor((text) => this.onEdit(text));
  readonly job = new Job(byId("job", HTMLElement), area, (error) => this.showFailure(error));
  private panel = recall().panel ?? "answer";
  private isTextShown = true;
  private timer?: number;

  constructor() {
    onTabChosen((panel) => this.choose(panel));
    onClueWanted(
      () => this.desk.draft.text,
      (line) => {
        this.showText(true);
        this.editor.reveal(line);
      },
    );
    textToggle.onclick = () => this.showText(!this.isTextShown);
  }

  /** Shows the draft that has been put on the desk. */
  load(panel = this.panel): void {
    const { text, isPlayOnly } = this.desk.draft;
    document.body.classList.toggle("play-only", isPlayOnly);
    this.editor.load(text);
    this.choose(isPlayOnly ? "play" : panel);
  }

  private choose(panel: string): void {
    this.panel = panel;
    remember({ panel });
    markChosenTab(panel);
    // A sheet needs the room, and the text may give the answer away.
    this.showText(panel !== "play");
    this.editor.light([], "hint");
    this.job.clear();
    fill(view);
    this.refresh();
  }

  private showText(isWanted: boolean): void {
    this.isTextShown = isWanted && !this.desk.draft.isPlayOnly;
    document.body.classList.toggle("text-hidden", !this.isTextShown);
    textToggle.textContent = this.isTextShown ? "Hide text" : "Show text";
  }

  private onEdit(text: string): void {
    this.desk.change({ text });
    this.job.cancel();
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.refresh(), PAUSE);
  }

  private refresh(): void {
    clearTimeout(this.timer);
    document.title = `${titleOf(this.desk.draft.text)} · puzzlec`;
    PANELS[this.panel](view, this);
  }

  /** A mistake in the text is told under the editor, with its fix, so it is not told twice. */
  private showFailure(error: unknown): HTMLElement[] {
    const isToldAlready = this.isTextShown && error instanceof Failure && error.isMistake;
    if (!isToldAlready) return faultCards(error);
    this.editor.light([], "fault");
    return [
      element(
        "p",
        { className: "waiting" },
        "Mend the mistake in the text, and this will catch up.",
      ),
    ];
  }
}
