/*
 * Many right programs leave a mark behind: a flood fill, a visited set on the way to one answer, a
 * memo, the winning path. So a mark that outlives its call is blamed only when the run also shows
 * that the search needed it gone.
 */
import { calls, mentions, picksBest, setsItem } from "../../languages/lines.ts";
import { sameValue } from "../../runtime/value.ts";
import { isSwap } from "../changes.ts";
import { type Effect, isInOneSearch } from "../effects.ts";
import { type Node, type Pass, rootNode } from "../rehearsal.ts";
import { resultOf } from "../results.ts";
import type { Solutions } from "../solutions.ts";
import { depthParams } from "../state.ts";
import { brief, fingerprint, isBlank, valueAt } from "../values.ts";
import type { Evidence } from "./evidence.ts";

const PATH_NAME = /path|route|cur|sol|trail|comb|chosen|picked|queens|perm|subset/i;
const DISTANCE_NAME = /depth|steps?$|dist|len|level|indent|moves|cost/i;

function isLeftByFailure({ outlived, pass: { node } }: Effect): boolean {
  const result = resultOf(node);
  return !!outlived && (result === false || result === 0);
}

function goesOn({ node, step }: Pass, { source, marks }: Evidence): boolean {
  for (let above: Node | undefined = node; above; above = above.parent) {
    const later = above.passes.filter((pass) => pass.step > step);
    if (above.children.some((child) => child.step > step)) return true;
    if (
      later.some(({ stop }) => marks.unmarks.has(stop) || source.info.stops[stop].kind === "test")
    )
      return true;
  }
  return false;
}

/** A list that only grows, though it is the answer so far. */
function isStalePath(group: Effect[], { source }: Evidence, solutions?: Solutions): boolean {
  const [{ place }] = group;
  const isAnswer =
    solutions?.how !== "return" &&
    !!solutions?.tags.some(({ stop }) => mentions(source.codeAt(stop), place));
  const staysBehind =
    group.some(isInOneSearch) ||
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

/** A search for the best line of play or route, on a board that its calls use up for one another. */
function spoilsBest(group: Effect[], own: Node[], { source }: Evidence): boolean {
  const changes = group.map((effect) => effect.changes[0]);
  const players = new Set(changes.map(({ after }) => after));
  const isOnBoard =
    changes.every(({ key }) => key.length === 2) ||
    (players.size === 2 && changes.every(({ after }) => typeof after === "string"));
  const scores = own.filter(({ exit }) => exit).map(resultOf);
  const picks = source
    .linesOf(new Set([own[0].owner]))
    .some((code) => picksBest(code) && (calls(code, own[0].name) || /score|eval/i.test(code)));
  return (
    isOnBoard &&
    players.size <= 2 &&
    picks &&
    scores.every((score) => typeof score === "number") &&
    group.some(({ outlived }) => outlived)
  );
}

/** Whether flags that say "in use" close ways that the search still needs. */
function blocksWay(
  group: Effect[],
  own: Node[],
  evidence: Evidence,
  solutions?: Solutions,
): boolean {
  const changes = group.map((effect) => effect.changes[0]);
  const writers = Map.groupBy(
    group,
    (effect) => `${rootNode(effect.pass.node).step} ${effect.changes[0].key}`,
  );
  const isRewritten = writers
    .values()
    .some((same) => same.some(({ pass }) => pass.node !== same[0].pass.node));
  if (changes.some(({ key }) => key.length === 0) || isRewritten) return false;
  if (spoilsBest(group, own, evidence)) return true;
  const isFlag = changes.every(
    ({ op, within, before, after, key }) =>
      key.length === 2 ||
      (op === "add" && within === "set") ||
      (isBlank(before) && (after === true || after === 1)),
  );
  if (!isFlag) return false;

  const depths = depthParams(own);
  const varying = own[0].params.filter((name) =>
    own.some(({ entry }) => !sameValue(entry?.[name], own[0].entry?.[name])),
  );
  const wordsOf = (text: string): string =>
    `${text
      .match(/\w+/g)
      ?.filter((word) => word !== "tuple")
      .sort()}`;
  const remembersState = group.every(
    ({ pass, changes: [{ key, after, within }] }) =>
      wordsOf(within === "set" ? brief(after, 80) : `${key}`) ===
      wordsOf(`${varying.map((name) => brief(pass.node.entry?.[name], 80))}`),
  );
  if (remembersState && depths.length > 0) return false;

  const isNumbered =
    changes[0].key.length === 2 && new Set(changes.map(({ after }) => after)).size > 2;
  const hasPosition = depths.some((name) => !DISTANCE_NAME.test(name));
  if (solutions && group.some(isLeftByFailure) && (isNumbered || hasPosition)) return true;

  const marksInLoop =
    group.some((effect, i) => group[i + 1]?.pass.node === effect.pass.node) ||
    group.some(({ pass }) => pass.callsBefore > 0);
  const goesWithMark = group.some(({ pass }) =>
    pass.node.passes.some(({ stop }) => evidence.marks.marks.has(stop)),
  );
  if (
    solutions?.how === "unreached" &&
    hasPosition &&
    (marksInLoop || goesWithMark) &&
    group.some(({ outlived }) => outlived)
  )
    return true;

  const isOneAnswer =
    solutions?.how === "keep" &&
    solutions.passes.every(({ changes }) => typeof changes[0].after === "boolean");
  const found = isOneAnswer ? [] : (solutions?.passes ?? []);
  const first = found.filter(({ node }) => rootNode(node) === rootNode(found[0].node));
  if (first.length === 0 || !goesOn(first[0], evidence) || !group.some(({ outlived }) => outlived))
    return false;
  // A walk that only visits everything marks its goal like any other place, and so finds it once.
  const marksGoal = first.every(({ node }) => group.some(({ pass }) => pass.node === node));
  const where = varying
    .filter((name) => !depths.includes(name) && typeof own[0].entry?.[name] !== "object")
    .slice(0, 2);
  const goals = new Set(first.map(({ node }) => `${where.map((name) => node.entry?.[name])}`));
  return !marksGoal && (hasPosition || goesWithMark || goals.size === 1);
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

/** A mark that nothing ever takes back, in a search that needs it gone. */
export function neverUnmarked(evidence: Evidence): Effect | undefined {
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
    const own = solutions.find(({ owner }) => owner === pass.node.owner);
    if (!leads || isTakenBack || !needsUnmark(group, evidence, own)) continue;
    const left = group.filter(({ outlived, pass }) => outlived && pass.node.exit);
    return (
      left.sort((a, b) => (a.pass.node.exit?.step ?? 0) - (b.pass.node.exit?.step ?? 0))[0] ??
      group[1] ??
      group[0]
    );
  }
  return undefined;
}
