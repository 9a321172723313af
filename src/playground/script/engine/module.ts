// The engine's code. It is in the page itself, because a page that is opened from a folder may
// neither fetch a file nor start a worker from one.

import { byId } from "../dom";

async function compile(): Promise<WebAssembly.Module> {
  const holder = byId("engine", HTMLScriptElement);
  holder.remove();
  const { body } = await fetch(`data:application/gzip;base64,${holder.text}`);
  const bytes = body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(bytes, { headers }));
}

export const engineModule = compile();

export const workerAddress = URL.createObjectURL(
  new Blob([WORKER_SCRIPT], { type: "text/javascript" }),
);
