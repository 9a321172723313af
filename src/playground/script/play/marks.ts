// The ticks and crosses on a sheet, each kept as the fact that it states, with undo and redo.

import type { Box } from "../engine/protocol";

export type Mark = "tick" | "cross" | "blank";

export class Marks {
  private facts: Set<string>;
  private readonly past: Set<string>[] = [];
  private future: Set<string>[] = [];
  private readonly boxOfFact = new Map<string, Box>();

  /** A saved mark is dropped if its box is no longer on the sheet. */
  constructor(
    boxes: Box[],
    saved: string[],
    private readonly onChange: () => void,
  ) {
    for (const box of boxes) this.boxOfFact.set(box.tick, box).set(box.cross, box);
    this.facts = new Set(saved.filter((fact) => this.canState(fact)));
  }

  get all(): string[] {
    return [...this.facts];
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  in(box: Box): Mark {
    if (this.facts.has(box.tick)) return "tick";
    return this.facts.has(box.cross) ? "cross" : "blank";
  }

  canState(fact: string): boolean {
    return this.boxOfFact.has(fact);
  }

  set(box: Box, mark: Mark): void {
    if (mark === "blank") this.rubOut([box.tick, box.cross]);
    else this.state([box[mark]]);
  }

  /** Each fact takes the place of any other mark in its box. */
  state(facts: string[]): void {
    const boxes = facts.flatMap((fact) => this.boxOfFact.get(fact) ?? []);
    const replaced = boxes.flatMap((box) => [box.tick, box.cross]);
    this.change([...this.without(replaced), ...facts]);
  }

  rubOut(facts: string[]): void {
    this.change(this.without(facts));
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private without(facts: string[]): string[] {
    const gone = new Set(facts);
    return this.all.filter((fact) => !gone.has(fact));
  }

  private change(facts: string[]): void {
    if (facts.length === this.facts.size && facts.every((fact) => this.facts.has(fact))) return;
    this.future = [new Set(facts)];
    this.redo();
  }

  private travel(from: Set<string>[], to: Set<string>[]): void {
    const facts = from.pop();
    if (!facts) return;
    to.push(this.facts);
    this.facts = facts;
    this.onChange();
  }
}
