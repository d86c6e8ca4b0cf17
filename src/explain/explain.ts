/*
 * Explains a search by watching it run, so every language gets the same from its `Execution`. The
 * text of a line may propose what it does; the run confirms it.
 */
import type { Start } from "../runtime/execution.ts";
import {
  type Explanation,
  type Finding,
  type Tagged,
  UNEXPLAINED,
} from "../runtime/explanation.ts";
import type { Task } from "../runtime/history/player.ts";
import { findBoard } from "./board.ts";
import { Budget } from "./budget.ts";
import { effectsOf } from "./effects.ts";
import { endless } from "./findings/endless.ts";
import type { Evidence } from "./findings/evidence.ts";
import { missingUnmark, overshoots } from "./findings/missingUnmark.ts";
import { notCopied } from "./findings/notCopied.ts";
import { offBoard } from "./findings/offBoard.ts";
import { repeatedWork } from "./findings/repeatedWork.ts";
import { resultIgnored } from "./findings/resultIgnored.ts";
import { sharedCounter, sharedRows } from "./findings/sharing.ts";
import { firstPass } from "./firstPass.ts";
import { findMarks } from "./marks.ts";
import { findMemos } from "./results.ts";
import { findSolutions } from "./solutions.ts";
import { Source } from "./source.ts";
import { findState } from "./state.ts";
import { watch } from "./watch.ts";

/** How long each of the two passes may spend inside the program's own steps. */
const PASS_MS = 120;

/** Every pause costs a count for each stop, so a longer program is watched for fewer steps. */
const USUAL_STOPS = 500;

function findingsOf(evidence: Evidence): Finding[] {
  const { nodes, failure, source } = evidence;
  const causes = [
    offBoard(evidence) ??
      (failure && (overshoots(evidence, failure) ?? endless(nodes, failure, source))),
    sharedRows(evidence),
    sharedCounter(evidence),
  ];
  // Each of those makes the search misbehave in ways that would only mislead.
  const others = causes.some(Boolean)
    ? []
    : [resultIgnored(evidence) ?? missingUnmark(evidence), repeatedWork(evidence)];
  return [...causes, notCopied(evidence), ...others].filter((finding) => !!finding);
}

/** `lines` is the program's text. Tags in it win over those that would be inferred. */
export function* explain(start: Start, lines: string[], milliseconds = PASS_MS): Task<Explanation> {
  const execution = start();
  const source = new Source(execution.info, lines);
  const { slowness = 1, stops } = source.info;
  const budget = new Budget(slowness * Math.max(1, stops.length / USUAL_STOPS), milliseconds);
  const first = yield* firstPass(execution, source, budget);
  const search = [...new Set([...first.search].map((owner) => source.info.functions[owner]))];
  if (search.length === 0) return UNEXPLAINED;
  budget.allow(milliseconds);
  const rehearsal = yield* watch(start(), source, first, budget);

  const effects = effectsOf(rehearsal);
  const marks = findMarks(rehearsal, effects);
  const memos = findMemos(rehearsal);
  const solutions = findSolutions(rehearsal, effects, marks, memos);
  const answers = [...new Set(solutions.flatMap(({ places }) => places))];
  const working = findState(
    rehearsal,
    effects,
    marks,
    [...answers, ...memos.places],
    solutions.length > 0,
  );
  const board = findBoard(rehearsal, effects, working.state, [...answers, ...memos.places]);

  const isTagged = (...names: string[]): boolean =>
    source.info.stops.some(({ tag = "" }) => names.includes(tag));
  const tagged = (stops: number[], tag: Tagged["tag"]): Tagged[] =>
    stops.map((stop) => ({ stop, line: source.lineOf(stop), tag }));
  const tags = [
    ...(isTagged("mark", "unmark")
      ? []
      : [...tagged(marks.counted.marks, "mark"), ...tagged(marks.counted.unmarks, "unmark")]),
    ...(isTagged("solution") ? [] : solutions.flatMap((one) => one.tags)),
  ];
  return {
    search,
    board,
    ...working,
    answers,
    memos: memos.places,
    memoLines: memos.stops.map((stop) => source.lineOf(stop)),
    tags,
    findings: findingsOf({
      ...rehearsal,
      effects,
      marks,
      solutions,
      board,
      memos: memos.places,
      state: working.state,
    }),
  };
}

/** The same with no break and no clock, for a build or a command. */
export function explainNow(start: Start, lines: string[], milliseconds = Infinity): Explanation {
  const task = explain(start, lines, milliseconds);
  for (;;) {
    const next = task.next();
    if (next.done) return next.value;
  }
}
