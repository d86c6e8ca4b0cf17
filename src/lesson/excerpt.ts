import type { Listing } from "../languages/listing.ts";

export interface CodeLine {
  tokens: Listing["lines"][number]["tokens"];
  /** The line's number in its listing, where it comes from one. */
  number?: number;
}

function textOf({ tokens }: CodeLine): string {
  return tokens.map(([text]) => text).join("");
}

function indentOf(line: CodeLine): number {
  return textOf(line).search(/\S/);
}

/** Whether a line carries on the statement that began at this indent, as `}` and `else` do. */
function continues(line: CodeLine, indent: number): boolean {
  const own = indentOf(line);
  return own < 0 || own > indent || (own === indent && /^ *(\}|else\b|elif\b)/.test(textOf(line)));
}

/** The numbers of a line and, if it opens a block, of the lines up to the end of its statement. */
function statementAt(lines: CodeLine[], index: number): number[] {
  const indent = indentOf(lines[index]);
  const after = lines.findIndex((line, at) => at > index && !continues(line, indent));
  const end = lines
    .slice(0, after < 0 ? undefined : after)
    .findLastIndex((line) => indentOf(line) >= 0);
  return Array.from({ length: end - index + 1 }, (_, offset) => index + offset + 1);
}

function outdent({ tokens, number }: CodeLine, columns: number): CodeLine {
  const [[text, kind] = [""], ...rest] = tokens;
  return { number, tokens: [[text.slice(columns), kind], ...rest] };
}

/** The statements that carry some tags, moved to the left margin; with no tags, every line. */
export function excerpt(listing: Listing, tags?: string[]): CodeLine[] {
  const lines = listing.lines.map(({ tokens }, index) => ({ tokens, number: index + 1 }));
  // A twin has nothing in place of a last brace.
  if (!tags) return lines.slice(0, lines.findLastIndex((line) => indentOf(line) >= 0) + 1);
  const wanted = tags.flatMap((tag) => {
    const found = listing.lines.flatMap((line, at) =>
      line.tag === tag ? statementAt(lines, at) : [],
    );
    if (found.length === 0) throw new Error(`The listing has no line tagged @${tag}.`);
    return found;
  });
  const shown = lines.filter(({ number }) => wanted.includes(number));
  const margin = Math.min(...shown.map(indentOf).filter((indent) => indent >= 0));
  return shown.map((line) => outdent(line, margin));
}
