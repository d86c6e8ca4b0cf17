/*
 * A solution is something that a search does only now and then, and never takes back: it stores,
 * yields, counts or prints. What every call does is bookkeeping, unless it stores a copy of the
 * working state, as a search for subsets does. Failing all that, a solution is a base case's success.
 */
import {
  appendsTo,
  calls,
  loopsAround,
  mentions,
  prints,
  returnsFailure,
  returnsSuccess,
} from "../languages/lines.ts";
import type { Tagged } from "../runtime/explanation.ts";
import type { Effect } from "./effects.ts";
import { LastingEffects, TALLY } from "./lastingEffects.ts";
import type { Marks } from "./marks.ts";
import { isComplete, type Pass, type Rehearsal } from "./rehearsal.ts";
import { succeeded, successStops } from "./results.ts";
import { isContainer } from "./values.ts";

export interface Solutions {
  how: "store" | "yield" | "count" | "print" | "return" | "keep" | "unreached";
  owner: number;
  tags: Tagged[];
  /** Where they go. */
  places: string[];
  /** Each time that one was seen. */
  passes: Pass[];
}

/** A stop that the rehearsal never reached, and that looks like a base case with an answer. */
function unreached(
  { source, firsts }: Rehearsal,
  owner: number,
  marked: string[],
): Pick<Solutions, "tags" | "places"> | undefined {
  const stops = source.stopsOf(new Set([owner]));
  const name = source.info.functions[owner];
  const firstCall = stops.find((stop) => calls(source.codeAt(stop), name)) ?? Infinity;
  const early = stops.filter(
    (stop) =>
      !firsts.has(stop) &&
      stop < firstCall &&
      source.lineOf(stop) < source.lineOf(Math.min(firstCall, stops.at(-1) ?? 0)),
  );
  // A sudoku is solved when its loops run out of free squares.
  const last = stops.findLast((stop) => returnsSuccess(source.codeAt(stop)));
  const followsFailure =
    last !== undefined &&
    source.lines
      .slice(source.lineOf(Math.min(firstCall, last)), source.lineOf(last))
      .some(returnsFailure);
  if (followsFailure && !firsts.has(last)) early.push(last);
  const returns = (stop: number): boolean => source.info.stops[stop].kind === "return";
  const showsState = (code: string): boolean => marked.some((place) => mentions(code, place));
  const tests: ((code: string, stop: number) => boolean)[] = [
    (code, stop) =>
      !returns(stop) && !marked.includes(appendsTo(code) ?? marked[0]) && showsState(code),
    (code, stop) => returns(stop) && returnsSuccess(code),
    (code, stop) =>
      !returns(stop) && /(^|[):])\s*[\w.]+\s*(\+\+|\+= 1);?$/.test(code) && !TALLY.test(code),
    (code, stop) => !returns(stop) && prints(code) && showsState(code),
  ];
  for (const test of tests) {
    const first = early.find((one) => test(source.codeAt(one), one));
    // In `if (done) count++` the test has a stop before the statement's.
    const isHead = first !== undefined && /^\s*if\b/.test(source.codeAt(first));
    const stop =
      isHead && early.includes(first + 1) && source.lineOf(first + 1) === source.lineOf(first)
        ? first + 1
        : first;
    if (stop === undefined) continue;
    const place = appendsTo(source.codeAt(stop));
    return {
      tags: [{ stop, line: source.lineOf(stop), tag: "solution" }],
      places: place ? [place] : [],
    };
  }
  return undefined;
}

export function findSolutions(
  rehearsal: Rehearsal,
  effects: Effect[],
  { made, marks, unmarks }: Marks,
  memos: { places: string[]; stops: number[] },
): Solutions[] {
  const { source } = rehearsal;
  const marked = [...new Set(made.map(({ place }) => place))];
  const isMove = ({ pass, place }: Effect): boolean =>
    marked.includes(place) ||
    memos.places.includes(place) ||
    ((marks.has(pass.stop) || unmarks.has(pass.stop)) && pass.inner.length === 0);
  const besideMoves = effects.filter((effect) => effect.shared && !isMove(effect));

  return [...Map.groupBy(rehearsal.nodes, ({ owner }) => owner)].flatMap(
    ([owner, nodes]): Solutions[] => {
      // A plain chain of calls, such as a countdown, chooses nothing and so solves nothing.
      const sites = source.linesOf(new Set([owner])).filter((code) => calls(code, nodes[0].name));
      const mayBranch =
        sites.length !== 1 ||
        sites[0].split(`${nodes[0].name}(`).length > 2 ||
        nodes.some(
          ({ children }) =>
            children.length > 1 || loopsAround(source.lines, children[0]?.callLine ?? 0).length > 0,
        );
      if (!mayBranch && nodes.length > 1) return [];
      const lasting = new LastingEffects(
        rehearsal,
        nodes,
        besideMoves.filter(({ pass }) => pass.node.owner === owner),
      );
      const from = (
        how: Solutions["how"],
        passes: Pass[],
        places: string[] = [],
      ): Solutions | undefined =>
        passes.length > 0
          ? { how, owner, tags: lasting.tagsFor(passes), places: [...new Set(places)], passes }
          : undefined;
      const fromEffects = (how: Solutions["how"], found: Effect[]): Solutions | undefined =>
        from(
          how,
          [...new Set(found.map(({ pass }) => pass))],
          found.map(({ place }) => place),
        );
      function returned(): Solutions | undefined {
        const mutual = rehearsal.nodes.filter(
          (node) => node.owner === owner || node.parent?.owner === owner,
        );
        const isRecalled = nodes.some(
          (node) => memos.stops.includes(node.exit?.stop ?? -1) && succeeded(node),
        );
        const stops = isRecalled
          ? []
          : successStops(mutual, source.linesOf(new Set([owner])).some(returnsFailure)).filter(
              (stop) => source.owners[stop] === owner,
            );
        const winners = nodes.filter(
          (node) => stops.includes(node.exit?.stop ?? -1) && succeeded(node),
        );
        const tags = stops.map(
          (stop): Tagged => ({
            stop,
            line: source.lineOf(stop),
            tag: returnsSuccess(source.codeAt(stop)) ? "solution" : "success",
          }),
        );
        return stops.length > 0
          ? {
              how: "return",
              owner,
              tags,
              places: [],
              passes: winners.flatMap(({ passes }) => passes.slice(-1)),
            }
          : undefined;
      }
      function guessed(): Solutions | undefined {
        const changed = effects
          .filter(({ call, changes }) => call && changes[0].key.length > 0)
          .map(({ place }) => place);
        const passed = nodes[0].params.filter(
          (name) =>
            isContainer(nodes[0].entry?.[name]) || typeof nodes[0].entry?.[name] === "string",
        );
        const neverSucceeds = !nodes.some((node) => isComplete(node) && succeeded(node));
        const guess =
          neverSucceeds &&
          unreached(
            rehearsal,
            owner,
            marked.length > 0
              ? marked
              : [
                  ...new Set(changed),
                  ...passed.filter((name) => nodes.some(({ own }) => own.has(name))),
                ],
          );
        return guess ? { how: "unreached", owner, passes: [], ...guess } : undefined;
      }
      const printed = lasting.printed();
      const found =
        fromEffects("store", lasting.stored()) ??
        from("yield", lasting.yielded()) ??
        fromEffects("count", lasting.counted()) ??
        (printed.every(({ node }) => node.children.length === 0)
          ? from("print", printed)
          : undefined) ??
        returned() ??
        fromEffects("keep", lasting.kept()) ??
        guessed() ??
        from("print", lasting.listed(marked)) ??
        from(
          "print",
          printed.filter(({ stop }) => !source.codeAt(stop).includes("% ")),
        );
      return found ? [found] : [];
    },
  );
}
