// The ways in which a call can end without a value.

import type { Fault } from "./protocol";

/** The library refused the call, or the worker crashed. */
export class Failure extends Error {
  /** `isMistake` is for errors in the text, which the editor finds too. */
  constructor(
    readonly faults: Fault[],
    readonly isMistake = false,
  ) {
    super(faults.map((fault) => fault.message).join("\n"));
  }

  /** Running out of memory or of stack reaches the worker only as a trap. */
  static ofCrash(cause: string): Failure {
    const isTooLarge = /^(Runtime|Range|Internal)Error|capacity overflow/.test(cause);
    const message = isTooLarge
      ? "this puzzle needs more memory than the browser allows"
      : `the solver broke down (${cause})`;
    const help =
      "the solver has been restarted, and your work is safe. Make the puzzle smaller, or save it " +
      "and solve it with `puzzlec run` on the command line.";
    return new Failure([{ severity: "error", message, help, line: null }]);
  }
}

export function faultsOf(error: unknown): Fault[] {
  if (error instanceof Failure) return error.faults;
  return [{ severity: "error", message: String(error), help: null, line: null }];
}
