import type { Listing, Token } from "../../languages/listing.ts";
import { highlight } from "./highlight.ts";

const REGION = /^# region listing\n(.*?)\n# endregion/ms;
const TAG = /\s*# @([\w-]+)$/;
/** Ends a line that has no counterpart, and is shown under the number of the line before. */
const EXTRA = /\s*# \+$/;

export interface TwinLine {
  /** Its line in the file, from 1. */
  inFile: number;
  text: string;
  tag?: string;
  extra: boolean;
}

/** The lines of a twin's `# region listing`. */
export function twinLines(source: string): TwinLine[] {
  const text = source.replaceAll("\r\n", "\n");
  const found = REGION.exec(text);
  if (!found) throw new Error("The twin has no `# region listing`.");
  const first = text.slice(0, found.index).split("\n").length + 1;
  return found[1].split("\n").map((line, index) => ({
    inFile: first + index,
    text: line.replace(TAG, "").replace(EXTRA, ""),
    tag: TAG.exec(line)?.[1],
    extra: EXTRA.test(line),
  }));
}

/** Adds the Python of each line. Throws unless every tag stands on the same line in both. */
export async function withTwin(listing: Listing, source: string): Promise<Listing> {
  const all = twinLines(source);
  const tokens = await highlight(all.map(({ text }) => text).join("\n"), "python");
  const twins: { tag?: string; tokens: Token[] }[] = [];
  all.forEach(({ tag, extra }, index) => {
    if (extra) twins.at(-1)?.tokens.push(["\n"], ...tokens[index]);
    else twins.push({ tag, tokens: tokens[index] });
  });
  const wrong = (problem: string): Error => new Error(`The twin of “${all[0].text}” ${problem}.`);
  if (twins.length > listing.lines.length) throw wrong("has more lines than the listing");
  const lines = listing.lines.map((line, index) => {
    const { tag, tokens = [] } = twins[index] ?? {};
    if (tag !== line.tag)
      throw wrong(`needs ${line.tag ? `@${line.tag}` : "no tag"} on line ${index + 1}`);
    if (line.stops && !tokens.length)
      throw wrong(`is blank on line ${index + 1}, where a run stops`);
    return { ...line, twin: tokens };
  });
  return { ...listing, lines };
}
