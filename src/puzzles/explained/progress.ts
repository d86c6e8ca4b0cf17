import { fingerprint } from "../../explain/values.ts";
import type { View } from "../../runtime/moment.ts";
import { count } from "../../text/numbers.ts";
import { choicesOf } from "./cursor.ts";
import { isSearch, type Subject } from "./subject.ts";

const PERCENT = new Intl.NumberFormat("en-US", { style: "percent", maximumSignificantDigits: 3 });

/** The search calls, outermost first, each as its line and its plain variables. */
function standing(subject: Subject, { stack }: View): string[] {
  return stack
    .filter((frame) => isSearch(subject, frame))
    .map(
      ({ stop, variables }) =>
        `${stop.line} ${fingerprint(Object.values(variables).filter((value) => typeof value !== "object"))}`,
    )
    .reverse();
}

/** The share of the tree that lies behind, if each choice of a loop had as much beneath it. */
function shareOf(subject: Subject, view: View): number | undefined {
  const cursors = view.stack
    .map((_, index) => choicesOf(subject, view, index).map(({ state }) => state))
    .filter((states) => states.includes("trying"));
  if (cursors.length === 0) return undefined;
  return cursors.reduce((below, states) => (states.indexOf("trying") + below) / states.length, 0);
}

/**
 * Gives a function that says how a long move is getting on, so that slow can be told from stuck. It
 * compares each view on the way with the first, and a view at rest starts it afresh.
 */
export function progressOf(subject: Subject): (view: View) => string | undefined {
  let first: { step: number; calls: string[] } | undefined;
  return (view) => {
    const isMoving = view.step > 0 && !view.previous && !view.outcome;
    const calls = isMoving && view.stack.length === view.depth ? standing(subject, view) : [];
    if (calls.length === 0) {
      first = undefined;
      return undefined;
    }
    if (!first || first.step > view.step) first = { step: view.step, calls };
    const earlier = first.calls;
    const settled = calls.findIndex((call, depth) => call !== earlier[depth]);
    const share = shareOf(subject, view);
    const along =
      share === undefined
        ? ""
        : ` By its loops, it is about ${PERCENT.format(share)} of the way through.`;
    if (settled < 0)
      return `The search is ${count(calls.length)} calls deep, on the same calls as when this run began.${along}`;
    return `The search is moving on: it is ${count(calls.length)} calls deep, and has turned back as far as depth ${count(settled + 1)}.${along}`;
  };
}
