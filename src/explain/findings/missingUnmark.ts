import type { Finding } from "../../runtime/explanation.ts";
import { sameValue } from "../../runtime/value.ts";
import { isSwap, pathOf } from "../changes.ts";
import { type Effect, isInOneSearch } from "../effects.ts";
import { rootNode } from "../rehearsal.ts";
import { succeeded } from "../results.ts";
import { brief, valueAt } from "../values.ts";
import type { Evidence } from "./evidence.ts";
import { neverUnmarked } from "./neverUnmarked.ts";

/** A mark that is taken back on one path and left on another. */
function skipped({ marks }: Evidence): Effect | undefined {
  const undoing = marks.made.flatMap(({ undoneBy }) => undoneBy ?? []);
  // A stack that is emptied in batches, as in Tarjan's algorithm, is meant to outlast its calls.
  const inBatches = undoing.some(
    (one, i) =>
      one.undoes?.outlived &&
      undoing
        .slice(i + 1, i + 4)
        .some(
          ({ pass, changes }) =>
            pass.node === one.pass.node &&
            pass.stop === one.pass.stop &&
            pass.callsBefore === one.pass.callsBefore &&
            changes[0].op === "remove" &&
            pass !== one.pass,
        ),
  );
  if (inBatches) return undefined;
  const byCaller = (effect: Effect): boolean =>
    !!effect.undoneBy && effect.undoneBy.pass.node !== effect.pass.node;
  return marks.made.find((effect) => {
    const { pass, witness, shared, place, changes } = effect;
    if (!shared || !witness?.entry) return false;
    if (isInOneSearch(effect)) return !byCaller(effect) || changes[0].within === "list";
    const left = rootNode(pass.node).exit?.scope ?? {};
    const walksGrid =
      changes[0].key.length === 2 &&
      pass.callsBefore === 0 &&
      marks.made.every((one) => one.pass.callsBefore === 0);
    return (
      walksGrid &&
      witness.owner === pass.node.owner &&
      !succeeded(witness) &&
      sameValue(valueAt(left, place), valueAt(witness.entry, place))
    );
  });
}

export function missingUnmark(evidence: Evidence): Finding | undefined {
  const { source } = evidence;
  const sometimes = skipped(evidence);
  // A caller's pop takes back what its call left, so the mark that stays may not be the one to blame.
  const forgotten = evidence.marks.made.find(
    ({ place, outlived, pass }) =>
      place === sometimes?.place &&
      outlived &&
      pass.step <= (sometimes.witness?.step ?? 0) &&
      !pass.node.passes.some(({ stop }) => evidence.marks.unmarks.has(stop)),
  );
  const effect =
    (sometimes?.changes[0].within === "list" && sometimes.changes[0].op === "add"
      ? forgotten
      : undefined) ??
    sometimes ??
    neverUnmarked(evidence);
  if (!effect) return undefined;
  const { pass, changes } = effect;
  const [change] = changes;
  const line = source.lineOf(pass.stop);
  const { exit, name } = pass.node;
  const path = `\`${pathOf(change)}\``;
  const did = isSwap(changes)
    ? `swaps two items of \`${change.place}\``
    : change.op === "remove"
      ? `takes ${brief(change.before)} out of ${path}`
      : pathOf(change) === change.place && change.op === "add"
        ? `adds ${brief(change.after)} to ${path}`
        : `sets ${path} to ${brief(change.after)}`;
  const undoing = evidence.marks.made.find(
    (one) => one.place === effect.place && one.undoneBy,
  )?.undoneBy;
  const cause =
    sometimes && undoing && exit
      ? `and \`${name}\` returns on line ${source.lineOf(exit.stop)} without having taken that back, as line ${source.lineOf(undoing.pass.stop)} does at other times`
      : `and nothing takes that back when \`${name}\` returns`;
  return {
    kind: "missing-unmark",
    line,
    step: exit?.step ?? pass.step,
    text: `Line ${line} ${did}, ${cause}. The search goes on with that mark still in \`${change.place}\`. Unmark on every way out, after the recursive call.`,
  };
}
