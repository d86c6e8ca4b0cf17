import { cannotUse } from "../../debugger/cannotUse.ts";
import type { Params, Square } from "../../debugger/puzzle.ts";
import { contains, type Size } from "./board/geometry.ts";

/**
 * Reads a puzzle's options as people type them. Each method returns a usable value: where the
 * text cannot be used, it notes a problem that names it and returns the fallback.
 */
export class Options {
  /** Every option read so far, in its tidy spelling: a `Setup`'s `params`. */
  readonly params: Params = {};
  readonly problems: string[] = [];
  private readonly given: Params;

  constructor(given: Params) {
    this.given = given;
  }

  /**
   * Any option. `parse` gets the text in lower case with no spaces, and gives undefined to refuse
   * it. `expected` completes "it must be …".
   */
  read<T>(
    key: string,
    fallback: T,
    expected: string,
    parse: (text: string) => T | undefined,
    spell: (value: T) => string = String,
  ): T {
    const typed = this.given[key]?.trim() ?? "";
    const parsed = typed ? parse(tidy(typed)) : fallback;
    const value = parsed ?? fallback;
    this.params[key] = spell(value);
    if (parsed === undefined) {
      const problem = cannotUse(key, typed, `it must be ${expected}`);
      this.problems.push(`${problem} Using ${spell(value) || "the default"} instead.`);
    }
    return value;
  }

  /** `5x5`, `6 × 5`, or `5` for a square board. */
  size(key: string, fallback: Size, { min = 1, max = 12, square = false } = {}): Size {
    return this.read(
      key,
      fallback,
      `${square ? "a square size" : "a size"} from ${min}x${min} to ${max}x${max}`,
      (text) => {
        const match = /^(\d+)(?:(?:[x×*]|by)(\d+))?$/.exec(text);
        if (!match) return undefined;
        const [width, height] = [Number(match[1]), Number(match[2] ?? match[1])];
        const fits = Math.min(width, height) >= min && Math.max(width, height) <= max;
        return fits && (!square || width === height) ? { width, height } : undefined;
      },
      spellSize,
    );
  }

  /** `2,1` or `(2, 1)`, on a board of the given size. */
  square(key: string, fallback: Square, size: Size): Square {
    return this.read(
      key,
      fallback,
      `a square from 0,0 to ${size.width - 1},${size.height - 1}`,
      (text) => {
        const match = /^\(?(\d+)[,;](\d+)\)?$/.exec(text);
        const square = match && { x: Number(match[1]), y: Number(match[2]) };
        return square && contains(size, square) ? square : undefined;
      },
      spellSquare,
    );
  }

  /** `1200` or `1,200`. */
  integer(key: string, fallback: number, { min = 0, max = Number.MAX_SAFE_INTEGER } = {}): number {
    const range = max === Number.MAX_SAFE_INTEGER ? "up" : `to ${max}`;
    return this.read(key, fallback, `a whole number from ${min} ${range}`, (text) => {
      const value = Number(text.replace(/,(?=\d{3}\b)/g, ""));
      return Number.isInteger(value) && value >= min && value <= max ? value : undefined;
    });
  }

  choice<T extends string>(key: string, fallback: T, choices: readonly T[]): T {
    return this.read(key, fallback, `one of ${choices.join(", ")}`, (text) =>
      choices.find((choice) => tidy(choice) === text),
    );
  }
}

export function spellSize({ width, height }: Size): string {
  return `${width}x${height}`;
}

export function spellSquare({ x, y }: Square): string {
  return `${x},${y}`;
}

/** A space between digits separates them, so that `1 2` is never read as twelve. */
function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(\d)\s+(?=\d)/g, "$1,")
    .replace(/\s/g, "");
}
