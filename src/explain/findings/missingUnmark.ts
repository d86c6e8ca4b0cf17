/*
 * Many right programs leave a mark behind: a flood fill, a visited set on the way to one answer, a
 * memo, the winning path. So a mark that outlives its call is blamed only when the run also shows
 * that the search needed it gone.
 */
import { mentions } from "../../languages/lines.ts";
import type { Finding } from "../../runtime/explanation.ts";
import { sameValue } from "../../runtime/value.ts";
import { isSwap, pathOf } from "../changes.ts";
import type { Effect } from "../effects.ts";
import { type Node, type Pass, rootNode } from "../rehearsal.ts";
import { resultOf, succeeded } from "../results.ts";
import type { Solutions } from "../solutions.ts";
import { depthParams } from "../state.ts";
import { brief, fingerprint, isBlank, valueAt } from "../values.ts";
import type { Evidence } from "./evidence.ts";

const PATH_NAME = /path|route|cur|sol|trail|comb|chosen|picked|queens|perm|subset/i;
const DISTANCE_NAME = /depth|steps?$|dist|len|level|indent/i;

const hasFailed = (node: Node): boolean =>
  resultOf(node) === false || resultOf(node) === null || resultOf(node) === 0;
const isInOneSearch = ({ pass, witness }: Effect): boolean =>
  !!witness && rootNode(witness) === rootNode(pass.node);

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

/** Whether the effects of one stop are moves along a path, though nothing ever takes them back. */
function needsUnmark(group: Effect[], evidence: Evidence, solutions?: Solutions): boolean {
  const { source, nodes, marks } = evidence;
  const { place, pass } = group[0];
  const changes = group.map((effect) => effect.changes[0]);
  const own = nodes.filter(({ owner, entry }) => entry && owner === pass.node.owner);
  if (own.length === 0) return false;
  const found =
    solutions?.how === "keep" &&
    solutions.passes.every((one) => typeof one.changes[0].after === "boolean")
      ? []
      : (solutions?.passes ?? []);
  const failures = group.filter((effect) => effect.outlived && hasFailed(effect.pass.node));
  const depths = depthParams(own);

  if (
    changes.every(({ op, within }) => op === "add" && within === "list") &&
    !/\]\s*=[^=]/.test(source.codeAt(pass.stop))
  ) {
    const isAnswer =
      solutions?.tags.some(({ stop }) => mentions(source.codeAt(stop), place)) &&
      solutions.how !== "return";
    const staysBehind =
      group.some(isInOneSearch) ||
      group.some((effect, i) => group[i + 1]?.pass.node === effect.pass.node);
    const isPath = PATH_NAME.test(place) && (failures.length > 0 || found.length > 0);
    return staysBehind && (!!isAnswer || isPath);
  }
  if (group.every((effect) => isSwap(effect.changes))) {
    const answers = found.map((one) => one.printed ?? fingerprint(one.changes[0]?.after));
    const items = valueAt(pass.before ?? {}, place);
    return (
      new Set(answers).size < answers.length &&
      Array.isArray(items) &&
      new Set(items).size === items.length
    );
  }

  const isFlag = changes.every(
    ({ op, within, before, after, key }) =>
      key.length === 2 ||
      (op === "add" && within === "set") ||
      (isBlank(before) && (after === true || after === 1)),
  );
  if (!isFlag || changes.some(({ key }) => key.length === 0)) return false;
  const varying = own[0].params.filter((name) =>
    own.some(({ entry }) => !sameValue(entry?.[name], own[0].entry?.[name])),
  );
  const partsOf = ({ changes: [{ key }] }: Effect): string =>
    `${key
      .join()
      .match(/-?\w+/g)
      ?.filter((part) => !/^[tT]uple$/.test(part))}`;
  const remembersState = group.every(
    (effect) => partsOf(effect) === `${varying.map((name) => effect.pass.node.entry?.[name])}`,
  );
  if (remembersState && depths.length > 0) return false;

  const isNumbered =
    changes[0].key.length === 2 && new Set(changes.map(({ after }) => after)).size > 2;
  const hasPosition = depths.some((name) => !DISTANCE_NAME.test(name));
  if (failures.length > 0 && (isNumbered || hasPosition)) return true;

  const first = found.filter(({ node }) => rootNode(node) === rootNode(found[0].node));
  if (first.length === 0 || !goesOn(first[0], evidence) || !group.some(({ outlived }) => outlived))
    return false;
  const marksGoal = first.every(({ node }) => group.some((effect) => effect.pass.node === node));
  const goals = new Set(
    first.map(
      ({ node }) =>
        `${varying
          .filter((name) => !depths.includes(name) && typeof node.entry?.[name] !== "object")
          .slice(0, 2)
          .map((name) => node.entry?.[name])}`,
    ),
  );
  return marks.made.length > 0 || hasPosition || (goals.size === 1 && !marksGoal);
}

function never(evidence: Evidence): Effect | undefined {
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

export function missingUnmark(evidence: Evidence): Finding | undefined {
  const { source } = evidence;
  const sometimes = skipped(evidence);
  const effect = sometimes ?? never(evidence);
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
