/*
 * A solution is something that a search does only now and then, and never takes back: it stores,
 * yields, counts or prints. What every call does is bookkeeping, unless it stores a copy of the
 * working state, as a search for subsets does. Failing all that, a solution is a base case's success.
 */
import {
  addsOne,
  appendsTo,
  calls,
  loopsAround,
  mentions,
  prints,
  returnsSuccess,
} from "../languages/lines.ts";
import type { Tagged } from "../runtime/explanation.ts";
import { sameValue } from "../runtime/value.ts";
import type { Change } from "./changes.ts";
import type { Effect } from "./effects.ts";
import type { Marks } from "./marks.ts";
import { isComplete, type Node, type Pass, type Rehearsal } from "./rehearsal.ts";
import { succeeded, successStops } from "./results.ts";
import { isContainer, itemsOf, sizeOf } from "./values.ts";

export interface Solutions {
  how: "store" | "yield" | "count" | "print" | "return" | "keep" | "unreached";
  owner: number;
  tags: Tagged[];
  /** Where they go. */
  places: string[];
  /** Each time that one was seen. */
  passes: Pass[];
}

const TALLY =
  /prun|dead|back|fail|reject|call|step|node|tries|tried|hit|visit|cut|miss|compar|check|attempt|iter|depth|skip|guess|explor/i;
const TRACE =
  /dead|backtrack|prun|fail|reject|skip|invalid|trying|too |exceed|over|conflict|undo|enter|visit|base case/i;

/** Whether an item is one of the other things in scope, or a copy or spelling of one. */
function copiesState({ after = {}, node }: Pass, { place, after: item }: Change): boolean {
  return Object.entries(after).some(([name, value]) => {
    if (name === place) return false;
    const inherited = node.parent?.entry?.[name];
    if (typeof value === "string")
      return value === item && typeof inherited === "string" && value.startsWith(inherited);
    const items = itemsOf(value);
    if (!items) return false;
    return typeof item === "string"
      ? items.length > 1 && item.replace(/\W/g, "") === items.join("")
      : sameValue(itemsOf(item), items);
  });
}

class Finder {
  readonly #rehearsal: Rehearsal;
  readonly #nodes: Node[];
  readonly #passes: Pass[];
  /** By stop: the effects that are no marks. */
  readonly #lasting: Effect[][];

  constructor(rehearsal: Rehearsal, nodes: Node[], effects: Effect[]) {
    this.#rehearsal = rehearsal;
    this.#nodes = nodes;
    this.#passes = nodes.flatMap(({ passes }) => passes);
    this.#lasting = [
      ...Map.groupBy(effects, ({ pass, place }) => `${pass.stop} ${place}`).values(),
    ];
  }

  #code({ stop }: Pass): string {
    return this.#rehearsal.source.codeAt(stop);
  }

  /** Whether a stop comes with making calls, or with having made them, and so says nothing more. */
  #isRoutine(passes: Pass[]): boolean {
    const at = new Set(passes.map(({ node }) => node));
    const inner = this.#nodes.filter(({ entry, children }) => entry && children.length > 0);
    const ended = inner.filter(({ exit }) => exit);
    const failed = ended.filter((node) => !succeeded(node));
    const comesAfter = passes.some(({ callsBefore }) => callsBefore > 0);
    const all = comesAfter && passes.every(({ callsBefore }) => callsBefore > 0) ? failed : inner;
    return all.length > 0 && all.filter((node) => at.has(node)).length >= 0.9 * all.length;
  }

  #effects(
    accept: (change: Change, pass: Pass) => boolean,
    routine?: (group: Effect[]) => boolean,
  ): Effect[] {
    return this.#lasting
      .filter((group) => group.every(({ changes, pass }) => accept(changes[0], pass)))
      .filter((group) => !this.#isRoutine(group.map(({ pass }) => pass)) || routine?.(group))
      .flat();
  }

  stored(): Effect[] {
    const isAdded = ({ op, within, key }: Change, pass: Pass): boolean =>
      op === "add" &&
      key.length === 1 &&
      (within === "list"
        ? !/\]\s*=[^=]/.test(this.#code(pass))
        : within === "set" && pass.node.children.length === 0);
    const copies = (group: Effect[]): boolean =>
      group.filter(({ pass, changes }) => !copiesState(pass, changes[0])).length <=
        group.length / 4 && new Set(group.map(({ changes }) => sizeOf(changes[0].after))).size > 1;
    return this.#effects(isAdded, copies).filter(
      ({ place }) => !TALLY.test(place) && !/log|trace|order/i.test(place),
    );
  }

  counted(): Effect[] {
    return this.#effects(({ before, after, place, key }, pass) => {
      const isTally = TALLY.test([place, ...key].join(" ").replace(/^(this|self)\./, ""));
      const isOneMore = typeof before === "number" && after === before + 1;
      return (
        isOneMore &&
        !isTally &&
        (pass.inner.length > 0 || addsOne(this.#code(pass))) &&
        !loopsAround([this.#code(pass)], 1).length
      );
    }).filter((effect, _, all) =>
      all.every(
        ({ place, changes }) =>
          place !== effect.place || `${changes[0].key}` === `${effect.changes[0].key}`,
      ),
    );
  }

  /** The best so far, or the one answer. */
  kept(): Effect[] {
    return this.#effects(
      ({ key, place, after }, { node }) =>
        key.length === 0 && node.children.length === 0 && !TALLY.test(place) && !!after,
    );
  }

  yielded(): Pass[] {
    const { source } = this.#rehearsal;
    const yields = this.#passes.filter(({ stop }) => source.info.stops[stop].yields);
    const handsOn = ({ stop, node }: Pass): boolean =>
      loopsAround(source.lines, source.lineOf(stop)).some(
        (loop) => "over" in loop && calls(loop.over, node.name),
      );
    return [...Map.groupBy(yields, ({ stop }) => stop).values()]
      .filter(([first]) => !handsOn(first))
      .flat();
  }

  printed(): Pass[] {
    const groups = [
      ...Map.groupBy(
        this.#passes.filter(({ printed }) => printed !== undefined),
        ({ stop }) => stop,
      ).values(),
    ];
    const shape = ([{ printed = "" }]: Pass[]): string => printed.replace(/\b(\d+|\w)\b/g, "");
    const traces = groups.filter((group) => this.#isRoutine(group));
    const isTrace = (group: Pass[]): boolean =>
      TRACE.test(shape(group)) ||
      traces.some(
        (trace) =>
          trace === group || (/[a-z]{3}/i.test(shape(trace)) && shape(trace) === shape(group)),
      );
    const answers = groups.filter((group) => !isTrace(group));
    // A solution may take several lines to print.
    const isOnce = (group: Pass[]): boolean =>
      new Set(group.map(({ node, callsBefore }) => `${node.step} ${callsBefore}`)).size ===
      group.length;
    const whole = answers.filter(
      (group) => isOnce(group) || group.some(({ node }) => node.children.length > 0),
    );
    if (whole.length > 0 || answers.length === 0) return whole.flat();
    const printers = new Set(answers.flat().map(({ node }) => node));
    const ends = this.#passes.filter(
      ({ node, stop }) => printers.has(node) && stop === node.exit?.stop,
    );
    return this.#nodes.some((node) => !printers.has(node) && node.exit?.stop === ends[0]?.stop)
      ? answers.flat()
      : ends;
  }

  /** A search for subsets may print nothing but its list, in every call. */
  listed(marked: string[]): Pass[] {
    const wordsOf = (text: string): string => `${text.match(/\w+/g) ?? ""}`;
    const passes = this.#passes.filter(({ printed }) => printed !== undefined);
    const showsList = ({ printed = "", after = {}, callsBefore }: Pass): boolean =>
      callsBefore === 0 &&
      marked.some((place) => wordsOf(printed) === wordsOf(`${itemsOf(after[place])}`));
    const isEverywhere = passes.length >= this.#nodes.filter(isComplete).length;
    return isEverywhere && passes.every(showsList) && !this.#nodes.some(succeeded) ? passes : [];
  }

  /** One stop for each way of reaching a solution, inside a helper if that decides. */
  tagsFor(passes: Pass[]): Tagged[] {
    const { source } = this.#rehearsal;
    const covered = new Set<string>();
    const stops: number[] = [];
    const groups = [...Map.groupBy(passes, ({ stop }) => stop)].sort(
      (a, b) => b[1].length - a[1].length,
    );
    for (const [stop, group] of groups) {
      const occasions = group.map(({ node, callsBefore }) => `${node.step} ${callsBefore}`);
      if (occasions.some((occasion) => covered.has(occasion))) continue;
      for (const occasion of occasions) covered.add(occasion);
      const acted = new Set(group);
      const idle = this.#passes.filter(
        (pass) => pass.stop === stop && pass.after && !acted.has(pass),
      );
      const deciding = group[0].inner.find(
        (inner) =>
          group.every((pass) => pass.inner.filter((one) => one === inner).length === 1) &&
          !idle.some((pass) => pass.inner.includes(inner)),
      );
      // In `if (done) return print(…)`, the test's stop prints and only the return's tells.
      const next = (pass: Pass): number | undefined =>
        pass.node.passes[pass.node.passes.indexOf(pass) + 1]?.stop;
      const tells =
        group.every((pass) => next(pass) === next(group[0])) &&
        !idle.some((pass) => next(pass) === next(group[0]));
      stops.push(idle.length > 0 ? (deciding ?? (tells ? next(group[0]) : stop) ?? stop) : stop);
    }
    return stops.map((stop) => ({ stop, line: source.lineOf(stop), tag: "solution" }));
  }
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
      .some((code) => /\breturn [fF]alse/.test(code));
  if (followsFailure && !firsts.has(last)) early.push(last);
  const returns = (stop: number): boolean => source.info.stops[stop].kind === "return";
  const showsState = (code: string): boolean => marked.some((place) => mentions(code, place));
  const tests: ((code: string, stop: number) => boolean)[] = [
    (code, stop) =>
      !returns(stop) && !marked.includes(appendsTo(code) ?? marked[0]) && showsState(code),
    (code, stop) => returns(stop) && returnsSuccess(code),
    (code, stop) =>
      !returns(stop) && /^\s*[\w.]+\s*(\+\+|\+= 1);?$/.test(code) && !TALLY.test(code),
    (code, stop) => !returns(stop) && prints(code) && showsState(code),
  ];
  for (const test of tests) {
    const stop = early.find((one) => test(source.codeAt(one), one));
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
  const lasting = effects.filter((effect) => effect.shared && !isMove(effect));

  return [...Map.groupBy(rehearsal.nodes, ({ owner }) => owner)].flatMap(
    ([owner, nodes]): Solutions[] => {
      const finder = new Finder(
        rehearsal,
        nodes,
        lasting.filter(({ pass }) => pass.node.owner === owner),
      );
      const from = (
        how: Solutions["how"],
        passes: Pass[],
        places: string[] = [],
      ): Solutions | undefined =>
        passes.length > 0
          ? { how, owner, tags: finder.tagsFor(passes), places: [...new Set(places)], passes }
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
          : successStops(mutual).filter((stop) => source.owners[stop] === owner);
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
      const printed = finder.printed();
      const found =
        fromEffects("store", finder.stored()) ??
        from("yield", finder.yielded()) ??
        fromEffects("count", finder.counted()) ??
        (printed.every(({ node }) => node.children.length === 0)
          ? from("print", printed)
          : undefined) ??
        returned() ??
        fromEffects("keep", finder.kept()) ??
        guessed() ??
        from("print", finder.listed(marked)) ??
        from(
          "print",
          printed.filter(({ stop }) => !source.codeAt(stop).includes("% ")),
        );
      return found ? [found] : [];
    },
  );
}
