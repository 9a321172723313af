// The engine's code. It is in the page itself, because a page that is opened from a folder may
// neither fetch a file nor start a worker from one.

import { decompress } from "brotli/decompress";
import { byId } from "../dom";

async function compile(): Promise<WebAssembly.Module> {
  const holder = byId("engine", HTMLScriptElement);
  holder.remove();
  const response = await fetch(`data:;base64,${holder.text}`);
  const packed = new Uint8Array(await response.arrayBuffer());
  const bytes = decompress(packed, Number(holder.dataset.bytes));
  return WebAssembly.compile(bytes as Uint8Array<ArrayBuffer>);
}

export const engineModule = compile();

export const workerAddress = URL.createObjectURL(
  new Blob([WORKER_SCRIPT], { type: "text/javascript" }),
);
