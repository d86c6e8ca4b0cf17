import { inspect } from "./inspect.ts";
import { widthOf } from "./layout.ts";

const VALUES = "Values";

function cell(value: unknown): string {
  const isLarge =
    typeof value === "object" && value && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, isLarge ? -1 : 0, { items: 3, width: Infinity });
}

function draw(rows: string[][]): string {
  const widths = rows[0].map((_, i) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[i])), 0),
  );
  const rule = (left: string, middle: string, right: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const [head, ...lines] = rows.map(
    (row) =>
      `│ ${row.map((text, i) => text + " ".repeat(widths[i] - widthOf(text))).join(" │ ")} │`,
  );
  return [rule("┌", "┬", "┐"), head, rule("├", "┼", "┤"), ...lines, rule("└", "┴", "┘")].join("\n");
}

/** What `console.table` prints. */
export function table(data: object, only?: string[]): string {
  if (data instanceof Map || data instanceof Set) {
    const isMap = data instanceof Map;
    const rows = [...data].map((entry, i) => [String(i), ...(isMap ? entry : [entry]).map(cell)]);
    return draw([["(iteration index)", ...(isMap ? ["Key"] : []), VALUES], ...rows]);
  }
  const entries = Object.entries(data);
  const isObject = (value: unknown): boolean => Object(value) === value;
  const seen = Object.assign({}, ...entries.map(([, row]) => (isObject(row) ? row : {})));
  const columns = only ?? Object.keys(seen);
  const hasValues = !only && entries.some(([, row]) => !isObject(row));
  const rows = entries.map(([index, row]) => [
    index,
    ...columns.map((key) => (isObject(row) && Object.hasOwn(row, key) ? cell(row[key]) : "")),
    ...(hasValues ? [isObject(row) ? "" : cell(row)] : []),
  ]);
  return draw([["(index)", ...columns, ...(hasValues ? [VALUES] : [])], ...rows]);
}
