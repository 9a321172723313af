// Runs in a worker, and passes each call to the engine. `engine/host.rs` is the other side.

import type { FromWorker, ToWorker } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  answer(): void;
}

let engine: Promise<Exports>;

async function instantiate(module: WebAssembly.Module): Promise<Exports> {
  const post = (start: number, length: number) => {
    const { buffer } = exports.memory;
    const json = new TextDecoder().decode(new Uint8Array(buffer, start, length));
    postMessage({ ...(JSON.parse(json) as FromWorker), memory: buffer.byteLength });
  };
  const host = { post, milliseconds: () => performance.now() };
  const instance = await WebAssembly.instantiate(module, { host });
  const exports = instance.exports as unknown as Exports;
  return exports;
}

async function answer(call: string): Promise<void> {
  const exports = await engine;
  const bytes = new TextEncoder().encode(call);
  const start = exports.reserve(bytes.length);
  new Uint8Array(exports.memory.buffer, start).set(bytes);
  exports.answer();
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (typeof data !== "string") {
    engine = instantiate(data);
    return;
  }
  answer(data).catch((error: unknown) => {
    postMessage({ crash: String(error) } satisfies FromWorker);
  });
};
