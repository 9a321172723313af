// A worker that takes one call at a time. It is started when needed, and replaced when it crashes,
// holds much memory, or is busy with work that is no longer wanted.

import { Failure } from "./failure";
import { engineModule, workerAddress } from "./module";
import type { Ask, FromWorker, Progress } from "./protocol";

/** Unwanted work gets this many milliseconds to end by itself, which saves starting again. */
const GRACE = 200;
/** WebAssembly gives memory back only when its worker ends. */
const MOST_BYTES_AT_REST = 12 << 20;

interface Interest {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export class Engine {
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();

  /** A way to make calls, each of which rejects once the signal is aborted. */
  asker(interest: Interest = {}): Ask {
    return (call, details) => {
      // Half of a surrogate pair is not text to Rust.
      const json = JSON.stringify({ call, ...details }, (_, value: unknown) =>
        typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
      );
      const reply = this.queue.then(() => this.send(json, interest));
      this.queue = reply.catch(() => undefined);
      return reply as Promise<never>;
    };
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private async send(json: string, { signal, onProgress }: Interest): Promise<unknown> {
    const module = await engineModule;
    signal?.throwIfAborted();
    if (!this.worker) {
      this.worker = new Worker(workerAddress);
      this.worker.postMessage(module);
    }
    this.worker.postMessage(json);
    const reply = await finalReply(this.worker, { signal, onProgress });

    if (!reply || "crash" in reply || reply.memory > MOST_BYTES_AT_REST) this.stop();
    signal?.throwIfAborted();
    if (reply && "crash" in reply) throw Failure.ofCrash(reply.crash);
    if (reply && "faults" in reply) throw new Failure(reply.faults, reply.mistaken);
    return reply?.value;
  }
}

type FinalReply = Exclude<FromWorker, { progress: Progress }>;

/** Nothing, if the call is given up and does not end soon after. */
function finalReply(worker: Worker, { signal, onProgress }: Interest): Promise<FinalReply | null> {
  return new Promise((resolve) => {
    signal?.addEventListener("abort", () => setTimeout(resolve, GRACE, null));
    worker.onerror = ({ message }) => resolve({ crash: message });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (!("progress" in data)) resolve(data);
      else if (!signal?.aborted) onProgress?.(data.progress);
    };
  });
}

/** For what is asked as the text is typed. It is never kept waiting by solving. */
export const typingEngine = new Engine();
