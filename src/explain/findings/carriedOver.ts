/*
 * A choice may also be marked by a running total, a word so far, a count of what is left or an item
 * taken out of a list. Walks, parsers and counters change such things for good, and rightly. So one
 * is blamed only if it comes with every call, and the search fills positions and reads it.
 */
import {
  indexesWith,
  indicesOf,
  loopsAround,
  mentions,
  tests,
  testsEquality,
  updates,
} from "../../languages/lines.ts";
import { sameValue } from "../../runtime/value.ts";
import { pathOf } from "../changes.ts";
import type { Effect } from "../effects.ts";
import { TALLY } from "../lastingEffects.ts";
import type { Node, Pass } from "../rehearsal.ts";
import type { Solutions } from "../solutions.ts";
import { isBlank, valueAt } from "../values.ts";
import { fillsPositions, isMetAgain } from "./blockedWay.ts";
import type { Evidence } from "./evidence.ts";

/** The call that a pass leads to, unless its node comes round to the same stop first. */
function callAfter({ node, stop, step, callsBefore }: Pass): Node | undefined {
  const again = node.passes.find((other) => other.stop === stop && other.step > step);
  return again?.callsBefore === callsBefore ? undefined : node.children[callsBefore];
}

function amountOf({ changes: [{ before, after }] }: Effect): number | string {
  return typeof after === "string"
    ? after.slice(String(before).length)
    : Number(after) - Number(before);
}

/** The real marks that are made for the same call. */
function marksBeside({ pass }: Effect, { marks }: Evidence): Effect[] {
  return marks.made.filter(
    (mark) => mark.pass.node === pass.node && mark.pass.callsBefore === pass.callsBefore,
  );
}

/** Whether a call's own parameter still holds one choice when it tries the next. */
function spoilsNextChoice(group: Effect[], evidence: Evidence): boolean {
  return group.some((effect, i) => {
    const { pass, place, changes } = effect;
    const next = group[i + 1];
    if (!sameValue(callAfter(pass)?.entry?.[place], changes[0].after)) return false;
    if (next?.pass.node === pass.node && amountOf(next) !== amountOf(effect)) return true;
    return marksBeside(effect, evidence).some(
      ({ undoneBy }) => undoneBy?.pass.node === pass.node && callAfter(undoneBy.pass),
    );
  });
}

/** Whether a test reads the items of other positions than the earlier ones, as a colouring does. */
function readsAhead(place: string, { source: { lines } }: Evidence): boolean {
  return lines.some((code, at) => {
    const inline = code.match(/\bfor \w+ in [^:]*/)?.[0].replace(/\)+$/, "");
    const loops = [...loopsAround([`${inline}:`], 1), ...loopsAround(lines, at + 1)];
    const reads = indicesOf(code.replace(/\.get\((\w+)\)/, "[$1]"), place).map(([index]) => index);
    const loop = loops.find(({ variable }) => reads.includes(variable));
    if (
      !loop ||
      !/[=!]=/.test(code) ||
      new RegExp(`\\b${loop.variable} *[<>]`).test(code.replace(/.*;.*;/, ""))
    )
      return false;
    // Its neighbours in a list of them, or in a row of a matrix.
    return "over" in loop && !loop.over.startsWith("range")
      ? /\]$/.test(loop.over) && !loop.over.includes(":")
      : /\]\[/.test(code) &&
          !/\b(v|k|i|node|vertex|pos|index|idx)\b\)?$/.test("over" in loop ? loop.over : loop.test);
  });
}

function isCarriedOver(group: Effect[], evidence: Evidence, solutions: Solutions): boolean {
  const { source, nodes } = evidence;
  const [{ pass, place, shared, changes }] = group;
  const [{ key, op, within }] = changes;
  const name = within === "object" && op === "set" ? `${place}.${key[0]}` : place;
  const lines = source.linesOf(new Set([pass.node.owner]));
  const isAnswer = solutions.tags.some(({ stop }) => mentions(source.codeAt(stop), name));
  const isBuiltOn = op === "set" && updates(source.codeAt(pass.stop), place);
  if (!shared) {
    const decides = isAnswer || lines.some((code) => testsEquality(code, name));
    return isBuiltOn && key.length === 0 && decides && spoilsNextChoice(group, evidence);
  }

  const own = nodes.filter(({ owner, entry }) => entry && owner === pass.node.owner);
  const isChoice = fillsPositions(own) || marksBeside(group[0], evidence).length > 0;
  if (!isChoice || !group.some((effect) => isMetAgain(effect, evidence))) return false;
  if (op === "remove") return loopsAround(source.lines, source.lineOf(pass.stop)).length > 0;
  if (!isBuiltOn) {
    const isFirstWrite = group.some(({ changes: [{ before }] }) => isBlank(before));
    return key.length === 1 && within !== "set" && isFirstWrite && readsAhead(place, evidence);
  }
  const isScalar = name !== place || key.length === 0;
  const isTally = isScalar && group.every((effect) => Math.abs(Number(amountOf(effect))) === 1);
  const isRead =
    isAnswer ||
    source.lines.some(
      (code) => tests(code) && mentions(code, place) && (!isScalar || mentions(code, name)),
    );
  return isRead && !isTally && !TALLY.test(name) && !lines.some((code) => indexesWith(code, name));
}

/** The effects of one stop that carry a choice over to the choices after it. */
export function carriedOver(evidence: Evidence): Effect[] | undefined {
  const { effects, memos, solutions, marks } = evidence;
  const fieldOf = ({ place, changes: [change] }: Effect): string =>
    change.within === "object" && marks.made.some((mark) => mark.place === place)
      ? pathOf(change)
      : place;
  const kept = [...memos, ...solutions.flatMap(({ places }) => places)];
  const candidates = effects.filter(({ pass, place }) => pass.node.entry && !kept.includes(place));
  const places = [...Map.groupBy(candidates, fieldOf).values()];
  // What two lines change, one of them may be putting right.
  return places.find((group) => {
    const [{ pass, place }] = group;
    const own = solutions.find(({ owner }) => owner === pass.node.owner);
    const ended = group.filter(({ pass }) => pass.node.exit);
    return (
      own &&
      group.every((effect) => effect.pass.stop === pass.stop) &&
      !isWrittenElsewhere(group[0], evidence) &&
      valueAt(pass.before ?? {}, place) !== undefined &&
      ended.length > 0 &&
      ended.every((effect) => callAfter(effect.pass)) &&
      isCarriedOver(group, evidence, own)
    );
  });
}

/** Whether a line that was never watched may be the unmark. */
function isWrittenElsewhere({ pass, place }: Effect, { source, passes }: Evidence): boolean {
  const watched = new Set(passes.map(({ stop }) => stop));
  return source
    .stopsOf(new Set([pass.node.owner]))
    .some(
      (stop) =>
        stop > pass.stop &&
        !watched.has(stop) &&
        !tests(source.codeAt(stop)) &&
        mentions(source.codeAt(stop), place),
    );
}
