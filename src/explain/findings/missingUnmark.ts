import { testsEquality } from "../../languages/lines.ts";
import type { Finding } from "../../runtime/explanation.ts";
import type { Moment } from "../../runtime/moment.ts";
import { sameValue } from "../../runtime/value.ts";
import { type Effect, isInOneSearch } from "../effects.ts";
import { overflowed } from "../overflow.ts";
import { rootNode } from "../rehearsal.ts";
import { succeeded } from "../results.ts";
import { valueAt } from "../values.ts";
import { carriedOver } from "./carriedOver.ts";
import type { Evidence } from "./evidence.ts";
import { neverUnmarked } from "./neverUnmarked.ts";
import { unmarkText } from "./unmarkText.ts";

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

/** Of one stop's effects, the first that a call leaves behind, or carries to its next choice. */
function firstLeft(group: Effect[]): Effect | undefined {
  const shownAt = ({ shared, outlived, pass: { node, callsBefore } }: Effect): number =>
    (shared ? outlived && node.exit?.step : node.children[callsBefore + 1]?.step) || Infinity;
  const left = group.filter((effect) => shownAt(effect) < Infinity);
  return left.sort((a, b) => shownAt(a) - shownAt(b))[0] ?? group[1] ?? group[0];
}

function markLeft(evidence: Evidence): Effect | undefined {
  const sometimes = skipped(evidence);
  // A caller's pop takes back what its call left, so the mark that stays may not be the one to blame.
  const forgotten = evidence.marks.made.filter(
    ({ place, outlived, pass }) =>
      place === sometimes?.place &&
      outlived &&
      pass.step <= (sometimes.witness?.step ?? 0) &&
      !pass.node.passes.some(({ stop }) => evidence.marks.unmarks.has(stop)),
  );
  return (
    (sometimes?.changes[0].within === "list" && sometimes.changes[0].op === "add"
      ? firstLeft(forgotten)
      : undefined) ??
    sometimes ??
    firstLeft(neverUnmarked(evidence) ?? carriedOver(evidence) ?? [])
  );
}

function findingOf(effect: Effect, evidence: Evidence): Finding {
  const { source } = evidence;
  const { pass, shared } = effect;
  const nextCall = shared ? undefined : pass.node.children[pass.callsBefore + 1];
  return {
    kind: "missing-unmark",
    line: source.lineOf(pass.stop),
    step: nextCall?.step ?? pass.node.exit?.step ?? pass.step,
    text: unmarkText(effect, evidence),
  };
}

export function missingUnmark(evidence: Evidence): Finding | undefined {
  const effect = markLeft(evidence);
  return effect && findingOf(effect, evidence);
}

/** An overflow that comes of marks piling up past the one size that a base case tests for. */
export function overshoots(evidence: Evidence, last: Moment): Finding | undefined {
  const effect = overflowed(last) ? markLeft(evidence) : undefined;
  if (!effect) return undefined;
  const { source } = evidence;
  const { owner } = effect.pass.node;
  const ends = evidence.nodes.filter((node) => node.owner === owner && node.exit);
  const test = ends
    .flatMap(({ passes }) => passes)
    .find(({ stop }) => testsEquality(source.codeAt(stop), effect.place));
  if (!test) return undefined;
  const finding = findingOf(effect, evidence);
  const result = `As it is, \`${effect.place}\` grows past the test on line ${source.lineOf(test.stop)}, and the stack overflows.`;
  return { ...finding, text: `${finding.text} ${result}` };
}
