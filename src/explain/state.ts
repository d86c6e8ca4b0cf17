/** Which variables are the search's working state, and which is its board. */
import { indicesOf, loopsAround, mentions } from "../languages/lines.ts";
import { type Explanation, rootOf } from "../runtime/explanation.ts";
import { sameValue, type Value } from "../runtime/value.ts";
import { changesBetween, isSwap } from "./changes.ts";
import type { Effect } from "./effects.ts";
import { rowsOf } from "./grids.ts";
import type { Marks } from "./marks.ts";
import type { Node, Rehearsal } from "./rehearsal.ts";
import { isContainer, itemsOf, kindOf, placesOf, sizeOf, valueAt } from "./values.ts";

const SAMPLE = 120;
const MOST_PARTS = 8;
const LONGEST_LABEL = 12;
const BOARD_NAME = /board|grid|cell|square|maze|puzzle|game|sudoku|tile|(^|\.)b$/i;
const TABLE_NAME =
  /adj|graph|dist|edge|cost|weight|dir|move|jump|hop|step|delta|offset|win|line|neigh|combo/i;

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

export function findBoard(
  { nodes, source }: Rehearsal,
  effects: Effect[],
  state: string[],
  notBoards: string[],
): string | null {
  const scope = nodes.find(({ entry }) => entry)?.entry ?? {};
  const candidates = placesOf(scope).filter(([place]) => !notBoards.includes(place));
  const writes = Map.groupBy(effects, ({ place }) => place);
  const score = ([place, value]: [string, Value]): number => {
    const written = writes.get(place) ?? [];
    const changes = written.flatMap((effect) => effect.changes);
    if (changes.some(({ op }) => op !== "set")) return 0;
    const changesAtAll = changes.length > 0 || state.includes(place);
    const named = BOARD_NAME.test(place);
    const rows = rowsOf(value);
    if (!rows) {
      const cells = rowsOf(value, true)?.flat() ?? [];
      const isPlain =
        typeof value === "string" ||
        cells.every((cell) => typeof cell === "boolean") ||
        written.some((effect) => isSwap(effect.changes));
      const isFolded = source.lines.some((code) =>
        indicesOf(code, place).some(([index]) => /\*.*\+|\+.*\*/.test(index)),
      );
      const isBoard = cells.length >= 9 && (isFolded || named || (!isPlain && cells.length > 9));
      const isOnePerRow = /queen/i.test(source.lines.join()) && !isFolded;
      return changesAtAll && isBoard && !isOnePerRow ? 3 : 0;
    }
    if (rows.flat().some((cell) => kindOf(cell) === "list" || kindOf(cell) === "set")) return 0;
    const isFlags = rows.flat().every((cell) => typeof cell === "boolean");
    const isSideTable = /^(rows?|cols?|columns|box(es)?|blocks|diag\w*)(used|has|seen)?$/i.test(
      place.replace(/^\w+\.|_/g, ""),
    );
    if (changesAtAll && !isSideTable && (changes.length > 0 || named))
      return 4 + Number(!isFlags) + Number(named) / 2;
    const isIndexed = source.lines.some((code) =>
      indicesOf(code, place).some((indices) => indices.length === 2 && !/^\d+$/.test(indices[1])),
    );
    const isTable = TABLE_NAME.test(place) && !named;
    return (isIndexed || named) && !isTable && !isSideTable && rows.length > 1
      ? 1 + Number(named)
      : 0;
  };
  const scores = candidates.map(score);
  const best = Math.max(0, ...scores);
  return best > 0 ? candidates[scores.indexOf(best)][0] : null;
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

type State = Pick<Explanation, "state" | "shown" | "chosen" | "changed">;

export function findState(
  rehearsal: Rehearsal,
  effects: Effect[],
  { made }: Marks,
  notState: string[],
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
  const answer = parts
    .filter((place) => (promises.get(place) ?? 0) > 1)
    .sort((a, b) => (promises.get(b) ?? 0) - (promises.get(a) ?? 0))[0];
  const differs = (place: string): boolean =>
    nodes.some(({ children }) =>
      children.slice(1).some(({ entry }, i) => {
        const [a, b] = [children[i].entry, entry].map((scope) => ({
          part: scope && valueAt(scope, place),
        }));
        return changesBetween(a, b).length > 0;
      }),
    );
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
  const chosen = nodes.some(({ children }) => children.length > 1) ? state.filter(differs) : state;
  return { state, shown, chosen, changed: changed.slice(0, 2 * MOST_PARTS) };
}
