import { addsOne, calls, loopsAround, setsItem } from "../languages/lines.ts";
import type { Tagged } from "../runtime/explanation.ts";
import { sameValue } from "../runtime/value.ts";
import type { Change } from "./changes.ts";
import type { Effect } from "./effects.ts";
import { isComplete, type Node, type Pass, type Rehearsal } from "./rehearsal.ts";
import { succeeded } from "./results.ts";
import { itemsOf, sizeOf } from "./values.ts";

export const TALLY =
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

/** What the calls of one search function do now and then, and never take back. */
export class LastingEffects {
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
        ? !setsItem(this.#code(pass))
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
