/** How Node breaks the entries of an object or array into lines. The constants are Node's. */

export interface Box {
  open: string;
  close: string;
  entries: string[];
  /** How far the box itself is indented. */
  indent: number;
  width: number;
  /** It holds boxes three or more deep, and so is never put on one line. */
  deep: boolean;
  /** Present for an array: whether it holds only numbers, and whether its last entry is a count. */
  list?: { numeric: boolean; cutShort: boolean };
}

const WIDE = /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uff01-\uff60]/u;
const UNSEEN = /[\p{Mn}\p{Me}\p{Cf}\p{Cc}]/u;

/** Columns that `text` takes in a terminal. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  return [...text].reduce(
    (sum, glyph) => sum + (UNSEEN.test(glyph) ? 0 : 1 + Number(WIDE.test(glyph))),
    0,
  );
}

/** Sets the short entries of a long array in columns, in a block that is roughly square. */
function inColumns({ entries, indent, width, list }: Box): string[] {
  const items = list?.cutShort ? entries.slice(0, -1) : entries;
  const widths = items.map(widthOf);
  const total = widths.reduce((sum, one) => sum + one + 2, 0);
  const widest = Math.max(...widths) + 2;
  if (widest * 3 + indent >= width || (total / widest <= 5 && widest > 8)) return entries;

  const cell = Math.max(widest - 3 - Math.sqrt(widest - total / entries.length), 1);
  const square = Math.round(Math.sqrt(2.5 * cell * items.length) / cell);
  const columns = Math.min(square, Math.floor((width - indent) / widest), 12);
  if (columns <= 1) return entries;

  const columnWidths: number[] = [];
  widths.forEach((one, i) => {
    columnWidths[i % columns] = Math.max(columnWidths[i % columns] ?? 0, one);
  });
  const rows: string[] = [];
  for (let first = 0; first < items.length; first += columns) {
    const cells = items.slice(first, first + columns).map((item, column, row) => {
      const padding = " ".repeat(columnWidths[column] - widths[first + column]);
      const isLast = column === row.length - 1;
      if (list?.numeric) return padding + item + (isLast ? "" : ", ");
      return isLast ? item : `${item}, ${padding}`;
    });
    rows.push(cells.join(""));
  }
  return [...rows, ...entries.slice(items.length)];
}

export function layOut(box: Box): string {
  const { open, close, entries, indent, width } = box;
  if (entries.length === 0) return open + close;
  const lines = box.list && entries.length > 6 ? inColumns(box) : entries;
  if (!box.deep && lines.length === entries.length) {
    const length = lines.reduce((sum, line) => sum + line.length + 2, indent + open.length + 10);
    if (length <= width && !lines.some((line) => line.includes("\n"))) {
      return `${open} ${lines.join(", ")} ${close}`;
    }
  }
  const margin = `\n${" ".repeat(indent)}`;
  return `${open}${margin}  ${lines.join(`,${margin}  `)}${margin}${close}`;
}
