import type { StopTags } from "./program.ts";

export const FINDING_KINDS = [
  "endless",
  "off-board",
  "shared-rows",
  "shared-counter",
  "not-copied",
  "missing-unmark",
  "result-ignored",
  "repeated-work",
] as const;

export interface Finding {
  kind: (typeof FINDING_KINDS)[number];
  line: number;
  /** The first step that shows it. */
  step: number;
  /** A few sentences, with the reader's own code between backticks. */
  text: string;
}

export interface Tagged {
  stop: number;
  line: number;
  tag: StopTags[number];
}

/**
 * What watching a run has shown of its search. Plain data. Variables are named by their place, such
 * as `path` or `this.grid`.
 */
export interface Explanation {
  /** The functions whose calls are the search's nodes. */
  search: string[];
  board: string | null;
  /** The working state, most telling first. */
  state: string[];
  /** The parts of it that a node shows, unless the reader chooses others. */
  shown: string[];
  /** The parts that differ between calls with one parent, and so name the choice on an edge. */
  chosen: string[];
  /** The parts that the search changes in place. */
  changed: string[];
  /** Where solutions are stored. */
  answers: string[];
  memos: string[];
  /** The lines that return an answer from a memo. */
  memoLines: number[];
  /** Those that the source does not give itself. */
  tags: Tagged[];
  findings: Finding[];
}

export const UNEXPLAINED: Explanation = {
  search: [],
  board: null,
  state: [],
  shown: [],
  chosen: [],
  changed: [],
  answers: [],
  memos: [],
  memoLines: [],
  tags: [],
  findings: [],
};

/** What a recording needs of an explanation. */
export interface Guide {
  tags: StopTags;
  search: string[];
  /** The outer variables that the tree's labels use. */
  outer: string[];
}

/** `this` for the place `this.grid`. */
export function rootOf(place: string): string {
  return place.split(".")[0];
}

export function guideOf({ tags, search, state }: Explanation): Guide {
  return {
    tags: Object.fromEntries(tags.map(({ stop, tag }) => [stop, tag])),
    search,
    outer: state.map(rootOf),
  };
}
