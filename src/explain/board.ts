import { indicesOf } from "../languages/lines.ts";
import type { Value } from "../runtime/value.ts";
import { isSwap } from "./changes.ts";
import type { Effect } from "./effects.ts";
import { rowsOf } from "./grids.ts";
import type { Rehearsal } from "./rehearsal.ts";
import { kindOf, placesOf } from "./values.ts";

const BOARD_NAME = /board|grid|cell|square|maze|puzzle|game|sudoku|tile|(^|\.)b$/i;
const TABLE_NAME =
  /adj|graph|dist|edge|cost|weight|dir|move|jump|hop|step|delta|offset|win|line|neigh|combo/i;

/** The grid that the search changes or, failing that, the one that it reads. */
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
