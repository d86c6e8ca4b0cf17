import { compact } from "../../../text/numbers.ts";
import { endingOf, isFolded, type Node, type Rules, sizeOf, solutionsOf } from "./node.ts";

/** Sizes of type, in the picture's own units. */
export const TYPE = { label: 13, note: 11.5, via: 11.5, tally: 11 };
export const TALLY_LINE = 13;
/** The room that a diamond or a triangle takes before a word. */
export const SIGN = 11;
/** How far down its edge a choice is written. Siblings' edges are further apart near the child. */
export const ALONG = 0.6;
const LONGEST = 26;

const letters = new Intl.Segmenter();

export function shortened(text: string): string {
  if (text.length <= LONGEST) return text;
  const kept = [...letters.segment(text)].map(({ segment }) => segment);
  return kept.length <= LONGEST ? text : `${kept.slice(0, LONGEST - 1).join("")}…`;
}

function emsOf(letter: string): number {
  if (" .,:;'|!ijlI".includes(letter)) return 0.29;
  if ('()[]{}"frt'.includes(letter)) return 0.41;
  if (letter > "\u2e7f" || "mwMW→←↑↓…∞@%".includes(letter)) return 1;
  return letter >= "A" && letter <= "Z" ? 0.72 : 0.63;
}

/** Close enough for the site's typeface, and needs no page to measure in. */
export function textWidth(text: string | undefined, size: number): number {
  let ems = 0;
  for (const letter of shortened(text ?? "")) ems += emsOf(letter);
  return ems * size;
}

interface Tally {
  lines: string[];
  width: number;
  height: number;
}

/** What is written under a folded node: its size, and its solutions if it has any. */
export function tallyOf(node: Node, rules: Rules): Tally {
  const size = compact(sizeOf(node, rules)[0]) + (node.branch?.end === undefined ? "+" : "");
  const solutions = solutionsOf(node);
  const lines = solutions ? [size, compact(solutions)] : [size];
  const width = SIGN + Math.max(...lines.map((line) => textWidth(line, TYPE.tally))) + 8;
  return { lines, width, height: lines.length * TALLY_LINE + 6 };
}

export interface Measures {
  width: number;
  height: number;
  /** The width kept clear for it, its tally and the choice on its edge. */
  slot: number;
  /** How far its tally hangs below it. */
  hang: number;
}

/** A node never shrinks from what it `was`, so that stepping does not shake the tree. */
export function measure(node: Node, rules: Rules, was?: Measures): Measures {
  const sign = endingOf(node) === "solution" ? SIGN : 0;
  const label = textWidth(node.label, TYPE.label) + (node.note ? 0 : sign);
  const note = node.note ? textWidth(node.note, TYPE.note) + sign : 0;
  const width = Math.ceil(Math.max(30, label + 12, note + 12, was?.width ?? 0));
  const tally = isFolded(node) ? tallyOf(node, rules) : undefined;
  return {
    width,
    height: Math.max(node.note ? 37 : 25, was?.height ?? 0),
    hang: tally?.height ?? 0,
    slot: Math.ceil(
      Math.max(width, tally?.width ?? 0, (textWidth(node.via, TYPE.via) + 2) / ALONG),
    ),
  };
}
