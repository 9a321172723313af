// The constants that `build/main.js` fills in.

interface Example {
  text: string;
  /** Its kind, or where it comes from. */
  note: string;
}

declare const GALLERY: { starters: Example[]; shelves: { kind: string; examples: Example[] }[] };
/** The puzzle of a first visit. */
declare const WELCOME: string;
/** `engine/worker.ts` */
declare const WORKER_SCRIPT: string;
/** `panels/bridge.ts` */
declare const BRIDGE_SCRIPT: string;
