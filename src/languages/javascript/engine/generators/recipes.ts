/** What each built-in that iterates does with an item. */
import { defineField } from "../classes.ts";
import { UNSET } from "../compiled.ts";
import type { Cursor } from "../iteration.ts";
import { cursorOver, steppedCursor } from "./cursors.ts";

export interface Progress {
  item: unknown;
  index: number;
  limit: number;
  result: unknown;
  /** Is walked to its end before the next item. */
  inner: Cursor | undefined;
}

/** To pull another item, to yield this one, or to close the iterator and end. */
type Verdict = "more" | "give" | "stop";

interface Recipe {
  /** It gives an iterator, and not a result. */
  lazy?: boolean;
  start?(): unknown;
  /** `answer` is what the callback returned or, if there is none, the item. */
  each(walk: Progress, answer: unknown): Verdict;
}

function collecting<T>(start: () => T, add: (result: T, answer: unknown) => void): Recipe {
  return {
    start,
    each({ result }, answer): Verdict {
      add(result as T, answer);
      return "more";
    },
  };
}

function searching(wanted: boolean, otherwise: unknown, found: (item: unknown) => unknown): Recipe {
  return {
    start: () => otherwise,
    each(walk, answer): Verdict {
      if (Boolean(answer) !== wanted) return "more";
      walk.result = found(walk.item);
      return "stop";
    },
  };
}

function asEntry(entry: unknown): [key: string, value: unknown] {
  if (Object(entry) === entry) return [(entry as never)[0], (entry as never)[1]];
  throw new TypeError(`Iterator value ${String(entry)} is not an entry object`);
}

const recipes = {
  map: {
    lazy: true,
    each(walk, answer): Verdict {
      walk.item = answer;
      return "give";
    },
  },
  filter: { lazy: true, each: (_, answer) => (answer ? "give" : "more") },
  take: { lazy: true, each: () => "give" },
  drop: { lazy: true, each: ({ index, limit }) => (index < limit ? "more" : "give") },
  flatMap: {
    lazy: true,
    each(walk, answer): Verdict {
      if (Object(answer) !== answer) {
        throw new TypeError("Iterator.prototype.flatMap called on non-object");
      }
      walk.inner =
        Symbol.iterator in (answer as object)
          ? steppedCursor(answer, "The callback's result")
          : cursorOver(answer as Iterator<unknown>);
      return "more";
    },
  },
  forEach: { each: () => "more" },
  reduce: {
    start: () => UNSET,
    each(walk, answer): Verdict {
      walk.result = answer;
      return "more";
    },
  },
  some: searching(true, false, () => true),
  every: searching(false, true, () => false),
  find: searching(true, undefined, (item) => item),
  toArray: collecting(
    (): unknown[] => [],
    (array, item) => array.push(item),
  ),
  Set: collecting(
    () => new Set(),
    (set, item) => set.add(item),
  ),
  Map: collecting(
    () => new Map(),
    (map, entry) => map.set(...asEntry(entry)),
  ),
  fromEntries: collecting(
    () => ({}),
    (object, entry) => defineField(object, ...asEntry(entry)),
  ),
} satisfies Record<string, Recipe>;

export type Kind = keyof typeof recipes;
export const RECIPES: Record<Kind, Recipe> = recipes;
