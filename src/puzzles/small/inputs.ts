import type { Params } from "../../debugger/puzzle.ts";
import { plural } from "../../text/numbers.ts";
import type { Options } from "../kit/options.ts";

/** How a small program's input is read from its options, and written back. */
export interface Inputs {
  /** The label of each option's field. */
  labels: Params;
  read(options: Options): { input: object; title: string };
  paramsOf(input: never): Params;
}

const MOST_LETTERS = 12;

/** `abc`, `a, b, c` or `[1, 2, 3]`: each letter or digit is one item. */
function letters(options: Options, key: string, fallback: string): string {
  return options.read(key, fallback, `1 to ${MOST_LETTERS} single letters or digits`, (text) => {
    const parts = text.replace(/[[\]"']/g, "").split(",");
    const single = parts.length === 1 || parts.every(({ length }) => length === 1);
    const word = parts.join("");
    return single && word.length <= MOST_LETTERS && /^[a-z\d]+$/.test(word) ? word : undefined;
  });
}

function counting(min: number): Inputs {
  return {
    labels: { n: "n" },
    read(options) {
      const first = options.integer("n", 3, { min, max: 500 });
      return { input: { first }, title: `n = ${first}` };
    },
    paramsOf: ({ first }: { first: number }) => ({ n: String(first) }),
  };
}

function climbing(fallback: number): Inputs {
  return {
    labels: { stairs: "Stairs" },
    read(options) {
      // Beyond this the answer is too large for a JavaScript number to hold exactly.
      const stairs = options.integer("stairs", fallback, { max: 75 });
      return { input: { stairs }, title: plural(stairs, ["stair", "stairs"]) };
    },
    paramsOf: ({ stairs }: { stairs: number }) => ({ stairs: String(stairs) }),
  };
}

function crossing(fallback: number): Inputs {
  return {
    labels: { board: "Room" },
    read(options) {
      const usual = { width: fallback, height: fallback };
      const { width: size } = options.size("board", usual, { square: true });
      return { input: { size }, title: `${size} × ${size}` };
    },
    paramsOf: ({ size }: { size: number }) => ({ board: `${size}x${size}` }),
  };
}

const ARRANGING: Inputs = {
  labels: { items: "Items" },
  read(options) {
    const items = letters(options, "items", "abc");
    return { input: { items: [...items] }, title: items };
  },
  paramsOf: ({ items }: { items: string[] }) => ({ items: items.join() }),
};

function choosing(fallback: string, sorted = false): Inputs {
  return {
    labels: { items: "Items", size: "How many" },
    read(options) {
      const items = [...letters(options, "items", fallback)];
      const size = options.integer("size", 2, { max: MOST_LETTERS });
      const input = { items: sorted ? items.toSorted() : items, size };
      return { input, title: `${size} of ${input.items.join("")}` };
    },
    paramsOf: ({ items, size }: { items: string[]; size: number }) => ({
      items: items.join(),
      size: String(size),
    }),
  };
}

const CUTTING: Inputs = {
  labels: { word: "Word" },
  read(options) {
    const word = letters(options, "word", "noon");
    return { input: { word }, title: word };
  },
  paramsOf: ({ word }: { word: string }) => ({ word }),
};

export const INPUTS: Record<string, Inputs> = {
  countdown: counting(-9),
  "down-and-up": counting(0),
  sum: counting(0),
  stairs: climbing(4),
  "stairs-memo": climbing(6),
  routes: crossing(4),
  "routes-wrong-memo": crossing(3),
  subsets: ARRANGING,
  "subsets-no-copy": ARRANGING,
  permutations: ARRANGING,
  "permutations-swap": ARRANGING,
  combinations: choosing("abcd"),
  "combinations-distinct": choosing("abbc", true),
  palindromes: CUTTING,
};
