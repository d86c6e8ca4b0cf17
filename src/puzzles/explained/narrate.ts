import type { Sentence } from "../../debugger/puzzle.ts";
import { brief, isContainer, isWhole, valueAt } from "../../explain/values.ts";
import { testOn } from "../../languages/expression.ts";
import { type Loop, loopsAround, swaps } from "../../languages/lines.ts";
import type { Moment, View } from "../../runtime/moment.ts";
import { count } from "../../text/numbers.ts";
import { changes } from "./changes.ts";
import { choicesOf, loopOf } from "./cursor.ts";
import { ending } from "./ending.ts";
import { callLabel } from "./labels.ts";
import { lastStop, pastTest, type Verdict, verdictOf, waitingIn, workingOf } from "./line.ts";
import { isSearch, type Subject, scopeOf } from "./subject.ts";

/** The most characters of code that a sentence repeats. */
const QUOTED = 60;

/** A call by its label or, where another on the stack has the same, by its depth too. */
function nameOf(subject: Subject, moment: Moment, index: number): string {
  if (moment.depth - index === 1 && !isSearch(subject, moment.stack[index])) return "the top level";
  const label = callLabel(subject, moment, index);
  const isTwin = [index - 1, index + 1].some(
    (other) => moment.stack[other] && callLabel(subject, moment, other) === label,
  );
  const depth = moment.stack.slice(index).filter((frame) => isSearch(subject, frame)).length - 1;
  return isTwin && moment.stack.length === moment.depth ? `${label} at depth ${depth}` : label;
}

/** The answer so far, where the call's own label leaves it out. */
function withState(subject: Subject, view: View): Sentence {
  const place = subject.shown.find((one) => subject.changed.includes(one));
  const value =
    place && isSearch(subject, view.stack[0]) ? valueAt(scopeOf(view), place) : undefined;
  if (!isContainer(value)) return [];
  return [`, and ${place} is `, { text: subject.spell(value, 44), meaning: "marked" }];
}

/** The loop whose test is next, if it is one that counts. */
function countingLoop({ lines }: Subject, { stack: [frame] }: View): Loop | undefined {
  const code = frame?.stop.kind === "test" ? lines[frame.stop.line - 1] : "";
  const [loop] = testOn(code) ? loopsAround([code], 1) : [];
  return loop && "from" in loop && loop.from && loop.variable in frame.variables ? loop : undefined;
}

/** What the last step did. */
function past(subject: Subject, view: View, before: Moment): Sentence {
  const { spell } = subject;
  const { solutions } = view.counters;
  const solved: Sentence =
    solutions > before.counters.solutions
      ? ["That is ", { text: `solution ${count(solutions)}`, meaning: "solution" }, ". "]
      : [];
  const isNew =
    view.counters.calls > before.counters.calls &&
    (view.depth > before.depth || (view.depth === before.depth && before.returning));
  if (isNew && view.stack[0]) {
    const call = { text: nameOf(subject, view, 0), meaning: "trying" } as const;
    return [
      ...solved,
      view.depth === before.depth &&
      isSearch(subject, before.stack[0]) &&
      before.returning?.value !== undefined
        ? `${nameOf(subject, before, 0)} gave ${spell(before.returning.value)}. `
        : "",
      view.stack[1] ? `Line ${view.stack[1].stop.line} has called ` : "This is ",
      call,
      ...withState(subject, view),
      ". ",
    ];
  }
  if (view.depth < before.depth && view.stack[0]) {
    const value = before.returning?.value;
    const gave = before.stack[0].stop.yields
      ? `yielded ${spell(value)} and is paused`
      : value === undefined || value === null
        ? "is over"
        : `gave ${spell(value)}`;
    const caller = before.stack[before.depth - view.depth]
      ? nameOf(subject, before, before.depth - view.depth)
      : nameOf(subject, view, 0);
    return [...solved, `${nameOf(subject, before, 0)} ${gave}, and ${caller} carries on. `];
  }
  if (view.depth > before.depth) return [...solved, `${nameOf(subject, view, 0)} is resumed. `];
  if (view.output.total > before.output.total)
    return [`It printed “${brief(view.output.lines.at(-1) || " ", 40)}”. `, ...solved];
  const [old, now] = [scopeOf(before), { ...view.stack[0]?.variables, ...scopeOf(view) }];
  const all = changes(old, now, spell);
  // The last line of a loop's body shares its step with the counter's update, which the loop tells.
  const counter = countingLoop(subject, view)?.variable;
  const [change, ...others] = all.filter(({ path }) => path !== counter);
  const move =
    view.counters.unmarks > before.counters.unmarks
      ? "Unmark: "
      : view.counters.marks > before.counters.marks
        ? "Mark: "
        : "";
  if (change) {
    const more =
      others.length === 1
        ? `, and ${others[0].path} ${others[0].what.replace(/^changed /, "")}`
        : others.length > 0
          ? `, with ${count(others.length)} more`
          : "";
    return [move, { text: change.path, meaning: "marked" }, ` ${change.what}${more}. `, ...solved];
  }
  // A helper has yet to do its work, and a list that is cut short may have changed out of sight.
  if (move && view.depth === before.depth && Object.values(now).every(isWhole)) {
    const isSwap = swaps(subject.lines[before.stack[0].stop.line - 1]);
    return [`${move}${isSwap ? "the swap changed nothing" : "nothing changed"}. `, ...solved];
  }
  const born = Object.keys(now).filter((name) => !Object.hasOwn(old, name) && name !== counter);
  const said = born.slice(0, 3).map((name) => `${name} is ${spell(now[name])}`);
  return [
    said.length > 0 ? `Now ${said.join(", ")}. ` : (pastTest(subject, view, before) ?? ""),
    ...solved,
  ];
}

function returning(subject: Subject, view: View): string {
  const [{ stop }, caller] = view.stack;
  if (!caller && !isSearch(subject, view.stack[0])) return "That was the last line.";
  const value = view.returning?.value;
  const working = workingOf(subject, view);
  const result =
    value === undefined || (value === null && subject.listing.language === "python")
      ? ""
      : ` ${working ? `${working} = ` : ""}${subject.spell(value)}`;
  const source = subject.memoLines.includes(stop.line) ? " from the memo" : "";
  const opening = `${nameOf(subject, view, 0)} now ${stop.yields ? "yields" : "returns"}${result}${source}`;
  if (!caller) return `${opening}.`;
  // The sum that `+=` stands for is not written on the line.
  const waiting =
    !subject.lines[caller.stop.line - 1]?.includes("+=") && waitingIn(subject, view, 1);
  return `${opening} to ${nameOf(subject, view, 1)}, which waits on line ${caller.stop.line}${waiting ? ` in ${waiting}` : ""}.`;
}

/** What a loop's test will decide. */
function looping(subject: Subject, view: View, verdict?: Verdict): string {
  const [{ stop, variables }] = view.stack;
  const loop = `loop on line ${stop.line}`;
  const counter = countingLoop(subject, view)?.variable;
  const next = loopOf(subject, view, 0)?.line === stop.line ? choicesOf(subject, view, 0) : [];
  const goesOn =
    verdict?.holds ?? (next.length > 0 ? next.some(({ state }) => state === "waiting") : undefined);
  const turn = counter && `${counter} = ${subject.spell(variables[counter])}`;
  if (goesOn === undefined)
    return `The ${loop} decides whether to run its body${turn ? `, with ${turn}` : ""}.`;
  if (counter)
    return `The ${loop} ${goesOn ? `runs its body with ${turn}` : `has no more values for ${counter}, and ends`}.`;
  if (!verdict)
    return `The ${loop} ${goesOn ? "takes its next value" : "has no more values, and ends"}.`;
  const { code, values } = verdict.clause ?? {};
  const reason = values && values !== code ? values : "Its test";
  return `${reason} is ${goesOn}, so the ${loop} ${goesOn ? "runs its body" : "ends"}.`;
}

/** What the next step will do. */
function future(subject: Subject, view: View): string {
  const [{ stop }] = view.stack;
  if (stop.kind === "return") return returning(subject, view);
  const verdict = verdictOf(subject, view);
  const { code = "", values = "" } = verdict?.clause ?? {};
  const truth = verdict?.holds ? "true" : "false";
  if (stop.kind === "test") return looping(subject, view, verdict);
  if (verdict) {
    if (!code) return `The test on line ${stop.line} is ${truth}.`;
    return `Line ${stop.line} tests ${code}${values === code ? `, which is` : `, and ${values} is`} ${truth}.`;
  }
  const action = subject.detail?.action(subject, view);
  if (action) return action;
  if (lastStop(view)?.line === stop.line) return `The rest of line ${stop.line} runs next.`;
  const text = (subject.lines[stop.line - 1] ?? "").trim().replace(/ *[{:]$/, "");
  return `Line ${stop.line} runs next${text && text.length <= QUOTED ? `: ${text}` : "."}`;
}

export function narrate(subject: Subject, view: View): Sentence {
  const { outcome, previous } = view;
  if (outcome) {
    const advice = outcome.kind === "threw" ? " Step back to see what led to it." : "";
    return [ending(subject, view, outcome) + advice];
  }
  if (view.stack.length === 0) return ["Starting…"];
  if (view.step === 0)
    return [`Nothing has run yet. Press Step to run line ${view.stack[0].stop.line}.`];
  if (!previous) return [future(subject, view)];
  const sentence = [...past(subject, view, previous), future(subject, view)].filter(
    (part) => part !== "",
  );
  return sentence.map((part) =>
    typeof part === "string" ? part.replace(/^the top/, "The top") : part,
  );
}
