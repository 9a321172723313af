// The calls that the Rust in `engine/lib.rs` answers. Offsets count as JavaScript's strings do,
// and lines count from 1.

export interface Calls {
  check: (_: Text) => Checked;
  complete: (_: Place & { typed: boolean }) => Completion[];
  hover: (_: Place) => Hover | null;
  format: (_: Text) => Edit[] | null;
  decode: (_: { name: string; bytes: number[] }) => string;
  read: (_: Text) => Statement[];
  sheet: (_: Text) => Sheet;
  solve: (_: Text & { count: boolean }) => Solved;
  lesson: (_: Text) => Html;
  hint: (_: Text & { found: string[] }) => Hint;
  audit: (_: Text) => Findings;
  handout: (_: Text) => Html;
  generate: (_: { order: Order; seed: number }) => string;
}

export type Ask = <Call extends keyof Calls>(
  call: Call,
  details: Parameters<Calls[Call]>[0],
) => Promise<ReturnType<Calls[Call]>>;

/** A worker is first given the module, and then one call at a time, as JSON. */
export type ToWorker = WebAssembly.Module | string;

export type FromWorker =
  | { progress: Progress }
  | { value: unknown; memory: number }
  | { faults: Fault[]; mistaken: boolean; memory: number }
  | { crash: string };

/** Rendered by the library, which has escaped the puzzle's text. */
export type Html = string & { readonly escaped: unique symbol };

type Range = [from: number, to: number];

interface Text {
  text: string;
}

interface Place extends Text {
  at: number;
}

export interface Progress {
  text: string;
  /** How much is done, from 0 to 1. */
  share: number | null;
}

export interface Fault {
  severity: "error" | "warning";
  message: string;
  help: string | null;
  line: number | null;
}

export interface Edit {
  from: number;
  to: number;
  insert: string;
}

export interface Marker extends Omit<Fault, "line"> {
  range: Range;
  fix: { title: string; edit: Edit } | null;
}

export interface Checked {
  highlights: { range: Range; category: string }[];
  markers: Marker[];
}

export interface Completion {
  range: Range;
  text: string;
  filter: string;
  category: string;
  description: string;
}

export interface Hover {
  range: Range;
  description: string;
  reading: string | null;
}

export interface Statement {
  line: number;
  text: string;
  source: string;
  clue: number | null;
  depth: number;
}

export interface Findings {
  html: Html;
  /** Those that only solving finds. */
  faults: Fault[];
}

export interface Solved extends Findings {
  status: "unique" | "several" | "none" | "unknown" | "error";
  /** Nothing is unknown, and nothing is asked. */
  blank: boolean;
  /** Whether the solutions have been counted. */
  complete: boolean;
  /** The lines of clues that cannot all hold. */
  conflict: number[];
  /** The lines of the `expect`s that fail. */
  failed: number[];
}

export interface Hint {
  status: "step" | "wrong" | "clashing" | "solved" | "open" | "impossible" | "stuck";
  /** From the one that gives least away. */
  stages: Html[];
  /** The lines of the clues that the step uses. */
  clues: number[];
  concludes: string[];
  wrong: string[];
}

export interface Sheet {
  title: string | null;
  scene: string[];
  lists: string[];
  clues: Clue[];
  questions: string[];
  grids: Grid[];
}

export interface Clue {
  line: number;
  number: number | null;
  text: string;
}

export interface Grid {
  across: Domain[];
  down: Domain[];
  rows: Box[][];
}

export interface Domain {
  name: string;
  members: string[];
}

/** The fact that each mark would state. */
export interface Box {
  tick: string;
  cross: string;
}

export interface Order {
  kind: string;
  places: number;
  domains: number;
  difficulty: string;
}
