/*
 * Each sample's first line is its model-made label. In JavaScript, the comments m and s stand before
 * the statements that mark and that reach a solution, and a native run counts them. A label may give
 * a count itself, or `any` where readers could differ.
 */
import { readdirSync, readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { report } from "../../src/explain/report.ts";
import { load } from "../../src/languages/engines.ts";
import { prepare } from "../../src/languages/prepare.ts";

const MARKER = /\/\*([ms])\*\/ /g;

function countNatively(text) {
  const counts = { m: text.includes("/*m*/") ? 0 : null, s: text.includes("/*s*/") ? 0 : null };
  if (counts.m === null && counts.s === null) return counts;
  const source = text.replace(MARKER, "if ($counts.$1++ < 0); else ");
  runInNewContext(source, { $counts: counts, console: { log() {} } });
  return counts;
}

export const samplesIn = (folder) =>
  readdirSync(folder).filter((name) => /\.(js|ts|py)$/.test(name));

export async function judge(folder, name) {
  const text = readFileSync(`${folder}/${name}`, "utf8");
  const label = Object.fromEntries(
    text
      .split("\n")[0]
      .split(" ")
      .slice(1)
      .map((pair) => pair.split("=")),
  );
  const { prepared, source } = await prepare({ name, source: text.replace(MARKER, "") });
  const found = report(await load(prepared), source.split("\n"), 1e9);
  const native = countNatively(text);
  const count = (key, counted) =>
    label[key] === "any" ? found[key] : label[key] ? Number(label[key]) : counted;
  const { search, board, marks, solutions, findings } = found;
  return {
    findings,
    actual: {
      search: search.join(),
      board: String(board),
      marks,
      solutions,
      findings: findings.map(({ kind }) => kind).join(),
    },
    expected: {
      search: label.search,
      board: label.board,
      marks: count("marks", native.m),
      solutions: count("solutions", native.s),
      findings: label.finding ?? "",
    },
  };
}
