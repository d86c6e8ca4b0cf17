import { calls, picksBest } from "../../languages/lines.ts";
import { sameValue } from "../../runtime/value.ts";
import { type Effect, isInOneSearch } from "../effects.ts";
import { type Node, type Pass, rootNode } from "../rehearsal.ts";
import { resultOf } from "../results.ts";
import type { Solutions } from "../solutions.ts";
import { depthParams } from "../state.ts";
import { brief, isBlank } from "../values.ts";
import type { Evidence } from "./evidence.ts";

const DISTANCE_NAME = /depth|steps?$|dist|len|level|indent|moves|cost/i;

export function isLeftByFailure({ outlived, pass: { node } }: Effect): boolean {
  const result = resultOf(node);
  return !!outlived && (result === false || result === 0);
}

/** Whether the search goes on choosing with the effect left over, though it may make no more calls. */
export function isMetAgain(effect: Effect, { source }: Evidence): boolean {
  const { exit, parent } = effect.pass.node;
  const loopsOn = ({ step, stop }: Pass): boolean =>
    !!exit && step > exit.step && source.info.stops[stop].kind === "test";
  return isInOneSearch(effect) || (!!effect.outlived && !!parent?.passes.some(loopsOn));
}

/** Whether each call fills the next position of an answer, where a walk would only count its steps. */
export function fillsPositions(nodes: Node[]): boolean {
  return depthParams(nodes).some((name) => !DISTANCE_NAME.test(name));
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
export function blocksWay(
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
  // A maze solver may number its steps to neighbouring squares, and needs no square twice.
  const numbersSteps =
    isNumbered &&
    group.every(({ pass, changes: [{ key, after }] }) => {
      const [earlier] = group.find((other) => other.pass.node === pass.node.parent)?.changes ?? [];
      const distance = earlier
        ? Math.abs(+key[0] - +earlier.key[0]) + Math.abs(+key[1] - +earlier.key[1])
        : 1;
      return distance <= 2 && (!earlier || after === Number(earlier.after) + 1);
    });
  const isUnsolved = solutions?.how === "unreached" && group.some(({ outlived }) => outlived);
  const hasPosition = !numbersSteps && fillsPositions(own);
  const hasFailed = !!solutions && group.some(isLeftByFailure);
  if ((hasFailed && hasPosition) || ((hasFailed || isUnsolved) && isNumbered && !numbersSteps))
    return true;

  const marksInLoop =
    group.some((effect, i) => group[i + 1]?.pass.node === effect.pass.node) ||
    group.some(({ pass }) => pass.callsBefore > 0);
  const goesWithMark = group.some(({ pass }) =>
    pass.node.passes.some(({ stop }) => evidence.marks.marks.has(stop)),
  );
  if (isUnsolved && hasPosition && (marksInLoop || goesWithMark)) return true;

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
