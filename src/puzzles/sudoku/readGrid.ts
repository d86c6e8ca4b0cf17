/**
 * Reads a sudoku as books, web pages, programs and spreadsheets spell it. Headings and ruled lines
 * are dropped, each other line gives its cells, and the number of cells says whether the grid is
 * 9 × 9 or 4 × 4. Text laid out in rows is checked row by row, so that one short and one long row
 * cannot add up to a different puzzle.
 */
import { clashes, describeClashes, type Grid } from "./rules.ts";

/** Clashing givens come with both: the grid is legible, but must not be searched. */
export type Reading = { grid: Grid; problem?: undefined } | { grid?: Grid; problem: string };

const SIZES = [9, 4];
const HEADING = /^[\s"]*((?!x+[^a-z]|x+$)\p{L}{3}|#|\/\/)/iu;
const RULED = /^[^\d_]*[-=–—─━═]{2}[^\d_]*$/;
const SEPARATORS = /[\s,;:|!+/=–—[\](){}"'`\u200b\u2500-\u257f-]/g;
const GAP = /^[\s,;"]*$/;
const BLANKS = "Write a blank as 0, a dot or an underscore.";

/** Where a program's literal begins, as in `grid = [[` or `int grid[9][9] = {{`. */
const LITERAL = /^.*?[=(:]\s*(?:new \w+[[\]\s]*|[\w.]+\(\s*)?(?=[[{(]\s*[[{("'\d])/s;
const COMMENT = /(\/\/|#).*/g;
const EMPTY_VALUE = /\b(None|null|undefined)\b|(?<=[[{(,]\s*)(""|''|" "|' '|-1)/g;
const TABLE_RULE = /^[\s|:-]*\|[\s|:-]*$/;

/** Only the nested list of a program, on the lines where it was. */
function literalIn(text: string): string | undefined {
  const code = text.replace(COMMENT, "");
  const head = LITERAL.exec(code)?.[0];
  if (head === undefined) return undefined;
  let depth = 0;
  const rest = [...code.slice(head.length)];
  const end = rest.findIndex((character) => {
    depth += Number("[{(".includes(character)) - Number("]})".includes(character));
    return depth === 0;
  });
  return (
    head.replace(/./g, "") +
    rest
      .slice(0, end < 0 ? undefined : end + 1)
      .join("")
      .replace(EMPTY_VALUE, "0")
  );
}

/** The rows of a Markdown table as a spreadsheet's, less any headings. */
function tableIn(lines: string[]): string[] | undefined {
  const rule = lines.findIndex((line) => TABLE_RULE.test(line) && line.includes("-"));
  const rows = lines.map((line, index) =>
    index !== rule && line.includes("|")
      ? line
          .trim()
          .replace(/^\||\|$/g, "")
          .replaceAll("*", "")
          .split("|")
      : [],
  );
  const width = rows[rule - 1]?.length;
  const size = SIZES.find((one) => one === width || one === width - 1);
  if (!size || rows.some((row) => row.length > 0 && row.length !== width)) return undefined;
  if (rows.filter((row) => row.length > 0).length > size) rows[rule - 1] = [];
  return rows.map((row) =>
    row
      .slice(-size)
      .map((cell) => cell.trim().replace(/^-?$/, "0"))
      .join(","),
  );
}

/** A dash is a separator or part of a rule in most grids, and a blank where only that makes one. */
export function readGrid(text: string): Reading {
  const plain = text.normalize("NFKC").replace(/\r\n?/g, "\n");
  const lines = (literalIn(plain) ?? plain).split("\n");
  const reading = readLines(tableIn(lines) ?? lines);
  if (reading.grid) return reading;
  const dashed = readLines(lines.map((line) => (isRule(line) ? "" : line.replace(/[-–—]/g, "."))));
  return dashed.grid ? dashed : reading;
}

function isRule(line: string): boolean {
  return RULED.test(line) && !SIZES.includes(line.replace(/[^-–—]/g, "").length);
}

function readLines(texts: string[]): Reading {
  const lines = texts
    .map((line, index) => ({ line, number: index + 1, cells: cellsIn(line) }))
    .filter(({ cells }) => cells.length > 0);
  // An empty row of a spreadsheet is nine blanks if the grid needs it, and otherwise a gap.
  const rows = SIZES.includes(lines.length) ? lines : lines.filter(({ line }) => !GAP.test(line));

  for (const { number, cells } of rows) {
    const strange = cells.find((cell) => !/[\d._]/.test(cell));
    if (strange) return { problem: `Line ${number} has “${strange}”, not a digit. ${BLANKS}` };
  }

  const cells = rows.flatMap((row) => row.cells);
  const wrapped = cells.length === 81 && rows.length !== 9;
  const odd = rows.find((row) => row.cells.length !== rows.length);
  if (odd && !wrapped && SIZES.includes(rows.length)) {
    const needs = `a grid of ${rows.length} lines needs ${rows.length} in each`;
    return { problem: `Line ${odd.number} has ${counted(odd.cells)}, but ${needs}. ${BLANKS}` };
  }

  const size = Math.sqrt(cells.length);
  if (!SIZES.includes(size)) {
    return { problem: `Found ${counted(cells)}, but a sudoku has 81 (or 16 for 4 × 4). ${BLANKS}` };
  }
  const digits = cells.map((cell) => Number(cell) || 0);
  const large = digits.find((digit) => digit > size);
  if (large) return { problem: `Found 16 cells, but a 4 × 4 sudoku cannot hold a ${large}.` };

  const grid = Array.from({ length: size }, (_, y) => digits.slice(y * size, (y + 1) * size));
  const found = clashes(grid);
  return found.length > 0 ? { grid, problem: describeClashes(found) } : { grid };
}

function cellsIn(line: string): string[] {
  if (HEADING.test(line) || RULED.test(line)) return [];
  // A spreadsheet leaves a blank cell empty.
  const fields = line.split(/[,;\t]/).map((field) => [...field.replace(SEPARATORS, "")]);
  const isSheetRow = SIZES.includes(fields.length) && fields.every((field) => field.length <= 1);
  return isSheetRow ? fields.map(([cell]) => cell ?? "0") : fields.flat();
}

function counted({ length }: string[]): string {
  return length === 1 ? "1 cell" : `${length} cells`;
}

/** Rows and boxes set apart, in a spelling that `readGrid` reads back. */
export function gridText(grid: Grid): string {
  const box = Math.sqrt(grid.length);
  const opensBox = (index: number): boolean => index > 0 && index % box === 0;
  const rows = grid.map((row) =>
    row.map((digit, x) => `${opensBox(x) ? "| " : ""}${digit || "."}`).join(" "),
  );
  const rule = rows[0].replace(/./g, (character) => (character === "|" ? "+" : "-"));
  return rows.map((row, y) => (opensBox(y) ? `${rule}\n${row}` : row)).join("\n");
}
