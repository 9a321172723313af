// Work that may take long, with a bar that shows its progress, can stop it, and tells if it fails.

import { button, element, fill } from "../dom";
import { Engine } from "../engine/engine";
import type { Ask, Progress } from "../engine/protocol";
import { faultCards } from "./faults";

/** Work that ends within this many milliseconds shows no bar. */
const UNNOTICED = 400;

export class Job {
  private readonly engine = new Engine();
  private latest = new AbortController();

  /** `area` has `data-job` set to how the work stands. */
  constructor(
    private readonly bar: HTMLElement,
    private readonly area: HTMLElement,
    private readonly showFailure = faultCards,
  ) {}

  /** Gives up any earlier work. */
  run(work: (ask: Ask) => Promise<void>): void {
    this.cancel();
    const { signal } = this.latest;
    const label = element("span", {}, "Working…");
    const meter = element("progress", { ariaLabel: "Progress" });
    const onProgress = ({ text, share }: Progress) => {
      label.textContent = text;
      if (share === null) meter.removeAttribute("value");
      else meter.value = share;
    };
    const stop = () => {
      this.cancel();
      const again = button("Try again", () => this.run(work));
      this.stand("failed", element("div", { className: "working" }, "Stopped.", again));
      again.focus();
    };
    const timer = setTimeout(() => {
      // A screen reader is spared each new figure.
      const figures = element("span", { ariaLive: "off" }, label);
      const row = element("div", { className: "working" }, meter, figures, button("Stop", stop));
      if (!signal.aborted) this.stand("slow", row);
    }, UNNOTICED);

    this.area.dataset.job = "started";
    work(this.engine.asker({ signal, onProgress }))
      .then(() => signal.aborted || this.stand("done"))
      .catch((error: unknown) => {
        if (!signal.aborted) this.stand("failed", ...this.showFailure(error));
      })
      .finally(() => clearTimeout(timer));
  }

  cancel(): void {
    this.latest.abort();
    this.latest = new AbortController();
  }

  /** Gives up any work, and leaves no trace of it. */
  clear(): void {
    this.cancel();
    this.stand("done");
  }

  /** Also gives back the worker's memory. */
  close(): void {
    this.clear();
    this.engine.stop();
  }

  private stand(state: "slow" | "failed" | "done", ...shown: HTMLElement[]): void {
    this.area.dataset.job = state;
    fill(this.bar, ...shown);
  }
}
