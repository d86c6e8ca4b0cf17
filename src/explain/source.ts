import { codeOf } from "../languages/lines.ts";
import type { ProgramInfo } from "../runtime/program.ts";

/** A program's text beside its stops. A function is known by its index in `info.functions`. */
export class Source {
  readonly info: ProgramInfo;
  /** Without comments. */
  readonly lines: string[];
  readonly owners: number[];
  readonly #stops: Map<number, number[]>;

  constructor(info: ProgramInfo, lines: string[]) {
    this.info = info;
    this.lines = lines.map((line) => codeOf(line));
    this.owners = info.owners ?? [];
    this.#stops = Map.groupBy(this.owners.keys(), (stop) => this.owners[stop]);
  }

  lineOf(stop: number): number {
    return this.info.stops[stop].line;
  }

  codeAt(stop: number): string {
    return this.lines[this.lineOf(stop) - 1] ?? "";
  }

  stopsOf(functions: ReadonlySet<number>): number[] {
    return [...functions].flatMap((owner) => this.#stops.get(owner) ?? []).sort((a, b) => a - b);
  }

  /** The lines from the first stop of these functions to their last. */
  linesOf(functions: ReadonlySet<number>): string[] {
    return [...functions].flatMap((owner) => {
      const lines = this.stopsOf(new Set([owner])).map((stop) => this.lineOf(stop));
      return this.lines.slice(Math.min(...lines) - 1, Math.max(...lines));
    });
  }
}
