import { type Report, report } from "../explain/report.ts";
import { load } from "../languages/engines.ts";
import { prepare } from "../languages/prepare.ts";
import { Refusal } from "../languages/refusal.ts";
import { count, plural } from "../text/numbers.ts";
import { fail, readSource } from "./trace.ts";

/** A search may never end, so counting stops after a few seconds' worth. */
const MOST_STEPS = 500_000_000;

function inWords(file: string, found: Report): string[] {
  const { search, board, nodes, marks, solutions, findings, steps, finished, error } = found;
  const counts = [
    plural(nodes ?? 0, ["search call", "search calls"]),
    ...(marks === null ? [] : [plural(marks, ["mark", "marks"])]),
    ...(solutions === null ? [] : [plural(solutions, ["solution", "solutions"])]),
  ];
  const list = new Intl.ListFormat("en-GB");
  const summary = [
    `The search is ${list.format(search)}${board ? `, on the grid ${board}` : ""}.`,
    finished
      ? `It made ${list.format(counts)}.`
      : `It was still running after ${count(steps)} steps, with ${list.format(counts)} so far.`,
  ];
  return [
    ...(search.length > 0
      ? summary
      : ["No function calls itself in this run, so there is no search to explain."]),
    ...(error ? [`${file}:${error.line}: ${error.message}`] : []),
    ...findings.map(
      ({ kind, line, step, text }) => `${file}:${line}: ${kind} (step ${step}): ${text}`,
    ),
    ...(search.length > 0 && findings.length === 0 && !error
      ? ["None of the usual mistakes showed."]
      : []),
  ];
}

/** Prints what a program's search did, and what looks wrong. */
export async function explain(file: string, asJson: boolean): Promise<void> {
  const text = await readSource(file);
  try {
    const { prepared, source } = await prepare({ name: file, source: text });
    const found = report(await load(prepared), source.split("\n"), MOST_STEPS);
    console.log(asJson ? JSON.stringify(found) : inWords(file, found).join("\n"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fail(file, error.line || 1, error.message);
  }
}
