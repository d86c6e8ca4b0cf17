import Papa from "papaparse";
import type { Exercise } from "../../exercises/schema.ts";
import { notesOn, type Row } from "./row.ts";

/** Wider than the library's own, which misses a formula after a space or with a line break in it. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** With a byte order mark, without which Excel misreads accents. A row not yet run has no marks. */
export function toCsv(rows: Row[], exercise: Exercise): string {
  const { checks } = exercise;
  const fields = ["name", "passed", "checks", "calls", "finding", "language", "file", "notes"];
  const data = rows.map((row) => {
    const { name, mark, code, path } = row;
    return [
      ...[name, mark?.passed, checks.length, mark?.calls, mark ? mark.finding : "Not marked."],
      ...[code?.language, path, notesOn(row, rows, exercise).join(" ")],
      ...checks.map((_, index) => mark && Number(mark.results[index]?.passed ?? false)),
    ];
  });
  const text = Papa.unparse(
    { fields: [...fields, ...checks.map((_, index) => `check ${index + 1}`)], data },
    { escapeFormulae: FORMULA, quotes: (cell) => /[;\t]/.test(String(cell)) },
  );
  return `\uFEFF${text}\r\n`;
}
