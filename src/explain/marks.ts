import { takesFrom } from "../languages/lines.ts";
import type { Effect } from "./effects.ts";
import type { Rehearsal } from "./rehearsal.ts";

export interface Marks {
  /** The effects of the stops that mark, whether or not each was taken back. */
  made: Effect[];
  marks: Set<number>;
  unmarks: Set<number>;
  /** The stops to count: one for each group that goes together. */
  counted: { marks: number[]; unmarks: number[] };
}

/** An overwrite can restore an old value by chance, so an unmark has to do so nearly always. */
const NEARLY_ALWAYS = 0.95;
/** A number that only indents a trace. */
const NESTING = /(^|\.)(depth|indent\w*|level)$/i;

/** The fewest stops such that each burst passes one of them once. Later stops are preferred. */
function representatives(bursts: number[][]): number[] {
  const chosen: number[] = [];
  let left = bursts;
  while (left.length > 0) {
    const votes = new Map<number, number>();
    for (const burst of left) {
      for (const stop of new Set(burst)) {
        const once = burst.indexOf(stop) === burst.lastIndexOf(stop);
        votes.set(stop, (votes.get(stop) ?? 0) + (once ? 1 : 0.1));
      }
    }
    const [[best]] = [...votes].sort((a, b) => b[1] - a[1] || b[0] - a[0]);
    chosen.push(best);
    left = left.filter((burst) => !burst.includes(best));
  }
  return chosen;
}

/** The runs of these stops that no call and no stop of `others` interrupts. */
function burstsOf({ nodes }: Rehearsal, stops: Set<number>, others: Set<number>): number[][] {
  return nodes
    .filter(({ entry, exit }) => entry ?? exit)
    .flatMap(({ passes }) => {
      const bursts: number[][] = [[]];
      let calls = 0;
      for (const { stop, callsBefore } of passes) {
        if (others.has(stop) || callsBefore > calls) bursts.push([]);
        calls = callsBefore;
        if (stops.has(stop)) bursts[bursts.length - 1].push(stop);
      }
      return bursts.filter((burst) => burst.length > 0);
    });
}

/** A search that never has to turn back shows no unmark, so a later line that looks like one will do. */
function unwatched(
  { source, passes, search, carriers }: Rehearsal,
  effects: Effect[],
): [mark: Effect, unmark: number][] {
  const watched = new Set(passes.map(({ stop }) => stop));
  const stops = source
    .stopsOf(search.union(carriers))
    .filter((stop) => !watched.has(stop) && source.info.stops[stop].kind === "statement");
  const firsts = new Map(
    effects.filter(({ call }) => call).map((effect) => [effect.pass.stop, effect]),
  );
  return [...firsts.values()].flatMap((mark): [Effect, number][] => {
    const stop = stops.find(
      (one) =>
        one > mark.pass.stop &&
        source.owners[one] === source.owners[mark.pass.stop] &&
        takesFrom(source.codeAt(one), mark.place),
    );
    return stop === undefined ? [] : [[mark, stop]];
  });
}

/** Finds the changes that are made before a search call and taken back after it. */
export function findMarks(rehearsal: Rehearsal, effects: Effect[]): Marks {
  const roleOf = ({ pass, place }: Effect): string => `${pass.stop} ${place}`;
  const leading = new Set(effects.filter(({ call }) => call).map(roleOf));
  // Where calls leave items in a list, each pop takes one of those in place of its own.
  const spans = (effect: Effect): boolean =>
    !!effect.call ||
    (!!effect.outlived && effect.changes[0].op === "add" && leading.has(roleOf(effect)));
  const spanning = new Set(
    effects.filter((effect) => effect.undoneBy && spans(effect)).map(roleOf),
  );
  const marking = new Set<string>();
  const unmarks = new Set<number>();
  for (const group of Map.groupBy(effects, roleOf).values()) {
    const judged = group.filter(({ pass, undoes }) => undoes ?? pass.node.entry);
    const undone = judged.flatMap(({ undoes, pass }) =>
      undoes && undoes.pass.stop !== pass.stop ? undoes : [],
    );
    if (undone.length < NEARLY_ALWAYS * judged.length || NESTING.test(group[0].place)) continue;
    if (!undone.some((mark) => spanning.has(roleOf(mark)))) continue;
    unmarks.add(group[0].pass.stop);
    for (const mark of undone) marking.add(roleOf(mark));
  }
  for (const [mark, stop] of unwatched(
    rehearsal,
    effects.filter((effect) => !marking.has(roleOf(effect))),
  )) {
    marking.add(roleOf(mark));
    unmarks.add(stop);
  }
  const made = effects.filter(
    (effect) => marking.has(roleOf(effect)) && !unmarks.has(effect.pass.stop),
  );
  const marks = new Set(made.map(({ pass }) => pass.stop));
  const counted = {
    marks: representatives(burstsOf(rehearsal, marks, unmarks)),
    unmarks: marks.size > 0 ? representatives(burstsOf(rehearsal, unmarks, marks)) : [],
  };
  if (marks.size > 0 && counted.unmarks.length === 0) counted.unmarks = [Math.max(...unmarks)];
  return { made, marks, unmarks, counted };
}
