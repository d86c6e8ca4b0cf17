const LINES_KEPT = 500;
const LINE_LENGTH = 2_000;

/** What a run has written so far. */
export interface Output {
  lines: string[];
  total: number;
  /** The last line has not been ended. */
  open: boolean;
}

/** Keeps the start of each of the last few hundred lines or, with `keepAll`, everything. */
export function append(output: Output, text: string, keepAll = false): void {
  if (text === "") return;
  const ended = text.endsWith("\n");
  for (const piece of (ended ? text.slice(0, -1) : text).split("\n")) {
    const line = output.open ? output.lines.pop() + piece : piece;
    if (!output.open) output.total++;
    output.open = false;
    output.lines.push(
      keepAll || line.length <= LINE_LENGTH ? line : `${line.slice(0, LINE_LENGTH)}…`,
    );
    if (!keepAll && output.lines.length > LINES_KEPT) output.lines.shift();
  }
  output.open = !ended;
}
