import { makesMap, returnsFrom } from "../../languages/lines.ts";
import type { Finding } from "../../runtime/explanation.ts";
import { obtain } from "../../runtime/obtain.ts";
import { sameValue, type Value } from "../../runtime/value.ts";
import { count } from "../../text/numbers.ts";
import type { Effect } from "../effects.ts";
import { isComplete, type Node } from "../rehearsal.ts";
import { resultOf } from "../results.ts";
import { fingerprint, isContainer, sizeOf, valueAt } from "../values.ts";
import type { Evidence } from "./evidence.ts";
import { callOf, written } from "./wording.ts";

const LEAST_CALLS = 60;
const LEAST_SHARE = 2 / 3;

function storesResult({ pass, changes: [{ key, after }] }: Effect): boolean {
  return key.length > 0 && after !== undefined && sameValue(after, resultOf(pass.node));
}

/** Why a memo that the search fills did not answer this call. */
function memoFault(memo: string | undefined, again: Node, { source }: Evidence): string {
  const own = source.linesOf(new Set([again.owner]));
  const maker = source
    .stopsOf(new Set([again.owner]))
    .filter((stop) => again.passes.some((pass) => pass.stop === stop))
    .find((stop) =>
      own.some((code) => returnsFrom(code) === (makesMap(source.codeAt(stop)) ?? "")),
    );
  if (maker !== undefined)
    return `Line ${source.lineOf(maker)} makes a new, empty memo in every call: make it once, and let the calls share it.`;
  if (!memo) {
    const isEmpty = (value: Value): boolean => isContainer(value) && sizeOf(value) === 0;
    const unfilled = own
      .flatMap((code) => returnsFrom(code) ?? [])
      .find((place) => isEmpty(valueAt(again.exit?.scope ?? {}, place)));
    return unfilled
      ? `\`${unfilled}\` is read, but nothing is put in it: store each result there before you return it.`
      : "";
  }
  const result = resultOf(again);
  if (again.own.has(memo) && sizeOf(valueAt(again.entry ?? {}, memo)) === 0)
    return `It has a new, empty \`${memo}\`: pass the same one to every call.`;
  if (!result)
    return `\`${memo}\` may hold ${written(result, source)} for it: test whether the key is there, not whether its value is true.`;
  return `\`${memo}\` is filled, but does not answer it: look the result up first, by the same key.`;
}

export function repeatedWork(evidence: Evidence): Finding | undefined {
  const { nodes, marks, solutions, effects, source } = evidence;
  const collects = solutions.some(({ how }) => how !== "return" && how !== "unreached");
  const memos = [...evidence.memos, ...effects.filter(storesResult).map(({ place }) => place)];
  const state = evidence.state.filter((place) => !memos.includes(place));
  const changes = effects.some(
    ({ shared, place, changes: [{ key }] }) => shared && key.length > 0 && !memos.includes(place),
  );
  if (marks.made.length > 0 || collects || changes || state.length === 0) return undefined;
  const watched = nodes.filter(({ entry }) => entry);
  const solved = new Map<string, Node>();
  const spared = new Set<Node>();
  const repeats: Node[] = [];
  const roots = new Map<Node | undefined, number>();
  for (const node of watched) {
    roots.set(node, roots.get(node.parent) ?? node.step);
    if (node.parent && (spared.has(node.parent) || repeats.at(-1) === node.parent))
      spared.add(node);
    if (
      spared.has(node) ||
      !isComplete(node) ||
      node.children.length === 0 ||
      resultOf(node) === undefined
    )
      continue;
    const key = `${roots.get(node)} ${node.name} ${state.map((name) => fingerprint(node.entry?.[name]))}`;
    const first = obtain(solved, key, () => node);
    if (first === node) continue;
    if (fingerprint(resultOf(first)) !== fingerprint(resultOf(node))) return undefined;
    repeats.push(node);
  }
  if (watched.length < LEAST_CALLS || spared.size < LEAST_SHARE * watched.length) return undefined;
  const [{ step, callLine }] = repeats;
  const fault = memoFault(memos[0], repeats[0], evidence);
  const scope = watched.some(({ exit }) => !exit) ? "the first" : "the";
  return {
    kind: "repeated-work",
    line: callLine || source.lineOf(repeats[0].passes[0].stop),
    step,
    text: [
      `${callOf(repeats[0], source)} is worked out again, as are many other calls.`,
      fault,
      `${fault ? "That" : `A memo with ${state.map((one) => `\`${one}\``).join(" and ")} as its key`} would save ${count(spared.size)} of ${scope} ${count(watched.length)} calls.`,
    ]
      .filter(Boolean)
      .join(" "),
  };
}
