/** Which variables are the search's working state. */
import { loopsAround, mentions } from "../languages/lines.ts";
import { type Explanation, rootOf } from "../runtime/explanation.ts";
import { sameValue, type Value } from "../runtime/value.ts";
import type { Effect } from "./effects.ts";
import { rowsOf } from "./grids.ts";
import type { Marks } from "./marks.ts";
import type { Node, Rehearsal } from "./rehearsal.ts";
import { isContainer, itemsOf, kindOf, sizeOf, valueAt } from "./values.ts";

const SAMPLE = 120;
const MOST_PARTS = 8;
const LONGEST_LABEL = 12;

/** A call's value of a place and its parent's, on entry. */
export type Pair = [before: Value, after: Value];

export function pairsOf(nodes: Node[], place: string): Pair[] {
  return nodes.flatMap(({ entry, parent }): Pair[] =>
    entry && parent?.entry && rootOf(place) in entry && rootOf(place) in parent.entry
      ? [[valueAt(parent.entry, place), valueAt(entry, place)]]
      : [],
  );
}

/** The parameters that say how deep a call is: one more, or one item shorter, at each level. */
export function depthParams(nodes: Node[]): string[] {
  return nodes[0].params.filter((name) => {
    const steps = pairsOf(nodes.slice(0, SAMPLE), name).map(([a, b]) =>
      typeof a === "number" && typeof b === "number" ? b - a : sizeOf(a) - sizeOf(b),
    );
    return steps.length > 0 && Math.abs(steps[0]) === 1 && steps.every((step) => step === steps[0]);
  });
}

/** How well a part of the state stands for the answer so far. 0 is a plain value. */
function promise(pairs: Pair[]): number {
  const [[, sample]] = pairs.slice(-1);
  const grows =
    pairs.every(([a, b]) => sizeOf(b) >= sizeOf(a)) &&
    pairs.some(([a, b]) => sizeOf(b) > sizeOf(a));
  if (typeof sample === "string")
    return grows && pairs.every(([a, b]) => String(b).includes(String(a))) ? 5 : 0;
  if (!isContainer(sample) || (kindOf(sample) === "tuple" && !grows)) return 0;
  if (kindOf(sample) === "object" && !grows) return 0;
  if (rowsOf(sample) && !grows) return 1;
  if (
    kindOf(sample) === "set" ||
    (itemsOf(sample)?.every((item) => typeof item === "boolean") && sizeOf(sample) > 0)
  )
    return 1;
  if (grows || pairs.some(([a, b]) => sizeOf(b) > sizeOf(a)))
    return kindOf(sample) === "list" || kindOf(sample) === "tuple" ? 6 : 4;
  if (pairs.some(([a, b]) => sizeOf(a) !== sizeOf(b))) return 0;
  return sizeOf(sample) <= LONGEST_LABEL ? 3 : 1;
}

/** How often two calls in a row from one parent differ in a place. */
function shareDiffering(nodes: Node[], place: string): number {
  const differences = nodes.flatMap(({ children }) =>
    children
      .slice(1)
      .map(
        ({ entry = {} }, i) =>
          !sameValue(valueAt(children[i].entry ?? {}, place), valueAt(entry, place)),
      ),
  );
  return differences.length > 0 ? differences.filter(Boolean).length / differences.length : 1;
}

type State = Pick<Explanation, "state" | "shown" | "chosen" | "changed">;

export function findState(
  rehearsal: Rehearsal,
  effects: Effect[],
  { made }: Marks,
  notState: string[],
  solves: boolean,
): State {
  const { source, search } = rehearsal;
  const nodes = rehearsal.nodes.slice(0, SAMPLE);
  const isState = (place: string): boolean =>
    !notState.some(
      (other) => place === other || place.startsWith(`${other}.`) || other.startsWith(`${place}.`),
    );
  const lasting = effects.filter(
    ({ call, changes }) =>
      (call && changes[0].key.length > 0 && changes[0].within !== "object") ||
      (call && changes[0].op === "add"),
  );
  const changed = [
    ...new Set(
      [...made, ...lasting]
        .filter(({ changes, shared }) => shared || changes[0].key.length > 0)
        .map(({ place }) => place),
    ),
  ].filter(isState);
  const params = [...new Set(nodes.flatMap((node) => node.params))].filter(
    (name) =>
      isState(name) &&
      name !== "self" &&
      !changed.some(
        (place) => place.startsWith(`${name}.`) && !nodes.some(({ own }) => own.has(name)),
      ) &&
      pairsOf(nodes, name).some(([a, b]) => !sameValue(a, b)),
  );
  const parts = [...new Set([...params, ...changed])].filter(
    (place) => pairsOf(nodes, place).length > 0,
  );
  const promises = new Map(parts.map((place) => [place, promise(pairsOf(nodes, place))]));
  const lines = source.linesOf(search);
  const starts = source
    .stopsOf(search)
    .flatMap((stop) => loopsAround([source.codeAt(stop)], 1))
    .map((loop) => ("from" in loop ? loop.from : loop.over.replace(/,.*/, "")));
  const isIndex = (name: string): boolean =>
    starts.some((code) => mentions(code, name)) || lines.some((code) => code.includes(`[${name}]`));

  const plain = parts.filter((place) => promises.get(place) === 0);
  // A list that each call adds to as it begins is the same for all the calls that it makes.
  const tellsApart = (place: string): boolean =>
    plain.length === 0 || shareDiffering(nodes, place) > 0.5;
  // What a plain walk has visited so far is no answer in the making.
  const isRecord = (place: string): boolean =>
    !solves &&
    plain.length > 0 &&
    changed.includes(place) &&
    !made.some((mark) => mark.place === place);
  const answer = parts
    .filter((place) => (promises.get(place) ?? 0) > 1 && !isRecord(place) && tellsApart(place))
    .sort((a, b) => (promises.get(b) ?? 0) - (promises.get(a) ?? 0))[0];
  const differs = (place: string): boolean => shareDiffering(nodes, place) > 0;
  const varied = plain.filter(differs);
  const values = plain.length > 2 && varied.length > 1 ? varied : plain;
  const shown = answer
    ? [
        answer,
        ...plain
          .filter((name) => !isIndex(name) && !isContainer(nodes[0].entry?.[name]))
          .slice(0, 1),
      ]
    : values.slice(0, 3);
  const state = [...new Set([...shown, ...parts])].slice(0, MOST_PARTS);
  const chosen = state.filter(differs);
  return { state, shown, chosen, changed: changed.slice(0, 2 * MOST_PARTS) };
}
