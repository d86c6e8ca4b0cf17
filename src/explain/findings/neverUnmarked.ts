/*
 * Many right programs leave a mark behind: a flood fill, a visited set on the way to one answer, a
 * memo, the winning path. So a mark that outlives its call is blamed only when the run also shows
 * that the search needed it gone.
 */
import { mentions, setsItem } from "../../languages/lines.ts";
import { isSwap } from "../changes.ts";
import type { Effect } from "../effects.ts";
import type { Pass } from "../rehearsal.ts";
import type { Solutions } from "../solutions.ts";
import { fingerprint, valueAt } from "../values.ts";
import { blocksWay, isLeftByFailure, isMetAgain } from "./blockedWay.ts";
import type { Evidence } from "./evidence.ts";

const PATH_NAME = /path|route|cur|sol|trail|comb|chosen|picked|queens|perm|subset/i;

/** A list that only grows, though it is the answer so far. */
function isStalePath(group: Effect[], evidence: Evidence, solutions?: Solutions): boolean {
  const { source } = evidence;
  const [{ place }] = group;
  const isAnswer =
    solutions?.how !== "return" &&
    !!solutions?.tags.some(({ stop }) => mentions(source.codeAt(stop), place));
  const staysBehind =
    group.some((effect) => isMetAgain(effect, evidence)) ||
    group.some((effect, i) => group[i + 1]?.pass.node === effect.pass.node);
  const matters = group.some(isLeftByFailure) || !!solutions?.passes.length;
  return staysBehind && (isAnswer || (PATH_NAME.test(place) && matters));
}

/** Swaps that are not swapped back may still be right, as in Heap's method, unless answers repeat. */
function repeatsOrders([{ pass, place }]: Effect[], found: Pass[]): boolean {
  const answers = found.map((one) => one.printed ?? fingerprint(one.changes[0]?.after));
  const items = valueAt(pass.before ?? {}, place);
  return (
    new Set(answers).size < answers.length &&
    Array.isArray(items) &&
    new Set(items).size === items.length
  );
}

/** Whether the effects of one stop are moves along a path, though nothing ever takes them back. */
function needsUnmark(group: Effect[], evidence: Evidence, solutions?: Solutions): boolean {
  const [{ pass }] = group;
  const own = evidence.nodes.filter(({ owner, entry }) => entry && owner === pass.node.owner);
  const appends =
    group.every(({ changes: [{ op, within }] }) => op === "add" && within === "list") &&
    !setsItem(evidence.source.codeAt(pass.stop));
  if (own.length === 0) return false;
  if (appends) return isStalePath(group, evidence, solutions);
  if (group.every(({ changes }) => isSwap(changes)))
    return repeatsOrders(group, solutions?.passes ?? []);
  return blocksWay(group, own, evidence, solutions);
}

/** The marks of a stop that nothing ever takes back, in a search that needs it gone. */
export function neverUnmarked(evidence: Evidence): Effect[] | undefined {
  const { effects, marks, memos, solutions } = evidence;
  const others = new Set([
    ...marks.made.map(({ place }) => place),
    ...memos,
    ...solutions.flatMap(({ places }) => places),
  ]);
  const lasting = effects.filter(({ shared, place }) => shared && !others.has(place));
  for (const group of Map.groupBy(lasting, ({ pass, place }) => `${pass.stop} ${place}`).values()) {
    const { pass, place } = group[0];
    const leads =
      group.some((effect) => effect.pass.node.children.length > effect.pass.callsBefore) &&
      pass.node.passes.some(({ stop, callsBefore }) => stop === pass.stop && callsBefore === 0);
    const isTakenBack = lasting.some(
      (effect) => effect.place === place && effect.changes[0].op === "remove",
    );
    // A call that crosses out its own square on the way back has not forgotten it.
    const isCrossedOut = lasting.some(
      (later) =>
        later.place === place &&
        later.pass.stop > pass.stop &&
        later.pass.callsBefore > 0 &&
        later.pass.node.exit &&
        later.pass.node.children.length === later.pass.callsBefore &&
        later.pass.node.passes.some(
          ({ stop, changes }) =>
            stop === pass.stop && `${changes[0]?.key}` === `${later.changes[0].key}`,
        ),
    );
    const own = solutions.find(({ owner }) => owner === pass.node.owner);
    if (leads && !isTakenBack && !isCrossedOut && needsUnmark(group, evidence, own)) return group;
  }
  return undefined;
}
