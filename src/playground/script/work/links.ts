// A puzzle in the fragment of a link, which a browser sends to no server. It is `edit=` or `play=`,
// and then the text, compressed by zlib and in URL-safe base 64.

import { addressOfPage } from "./visit";

/** The size of the largest file that the library reads. */
export const MOST_BYTES = 4 << 20;

export type Purpose = "edit" | "play";

export async function linkTo(text: string, purpose: Purpose): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${addressOfPage()}#${purpose}=${packed}`;
}

/** Rejects if the link is damaged: zlib's checksum shows a change, and a missing end. */
export async function readLink(fragment: string): Promise<{ text: string; purpose: Purpose }> {
  const parts = /^#(edit|play)=([\w-]+)$/.exec(fragment);
  if (!parts) throw new Error("it is not a puzzle's link");

  const binary = atob(parts[2].replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const text = await new Response(stream.pipeThrough(atMost(MOST_BYTES))).text();
  return { text, purpose: parts[1] as Purpose };
}

/** A short link can unpack to more than would fit in memory. */
function atMost(room: number): TransformStream<Uint8Array, Uint8Array> {
  return new TransformStream({
    transform(chunk, output) {
      room -= chunk.length;
      if (room < 0) throw new Error("it is too large");
      output.enqueue(chunk);
    },
  });
}
