import type { Sentence, Square } from "../../../debugger/puzzle.ts";
import type { Moment } from "../../../runtime/moment.ts";
import { count, plural } from "../../../text/numbers.ts";
import { named, same } from "../../kit/board/geometry.ts";
import { say, shown } from "../../kit/say.ts";
import type { Rules } from "../../knight/rules.ts";
import { callOf, isLast, localsOf } from "../../knight/state.ts";
import { returns, tally } from "../sentences.ts";
import { ONWARD } from "./cells.tsx";
import { type Candidate, candidates, type Policy, sortedCursor } from "./state.ts";

/** Undefined where the plain search's sentence fits. */
export function narrate(rules: Rules, policy: Policy, view: Moment): Sentence | undefined {
  if (view.outcome) return outcome(rules, policy, view);
  const [frame] = view.stack;
  const call = callOf(frame);
  const here = named(call);
  const last = isLast(rules, call);
  const open = candidates(rules, policy, view);
  const i = localsOf(frame).i;
  const marked = say`${here} is now ${shown("marked")} as move ${call.move}.`;

  switch (frame.stop.tag) {
    case "mark":
      return view.depth === 1
        ? say`The search starts by marking ${here} as move 0.`
        : say`The caller chose a free square, so there is nothing to test. This line will ${shown("marked", "mark")} ${here} as move ${call.move}.`;
    case "full":
      if (!last) return say`${marked} ${verdict(open, policy)}`;
      if (!policy.closed) return undefined;
      return view.depth === 1
        ? say`${marked} The board is full, but the knight has no move back to its start.`
        : say`${marked} The board is ${shown("solution", "full")}, and the start is one move away.`;
    case "count":
      if (!last) {
        return say`For each square that the knight can reach from ${here}, this line counts the onward moves: the free squares one move further on.`;
      }
      return policy.closed && view.depth === 1
        ? say`No square is free, so there is nothing to count.`
        : say`That is ${shown("solution", `tour ${count(view.counters.solutions)}`)}, found after ${plural(view.counters.marks, ["mark", "marks"])}. No square is free, so this line has no onward moves to count.`;
    case "rank":
      return open.length
        ? say`This line sorts the open directions, fewest onward moves first: ${open.map(({ label, onward }) => `${label} (${onward})`).join(", ")}.`
        : say`No direction is open, so the sorted list will be empty.`;
    case "loop":
      if (!open.length) return say`The list at ${here} is empty, so the loop never runs.`;
      if (i === open.length) return say`The list at ${here} is used up, so its loop ends.`;
      return i === 0
        ? say`The loop starts with the rule’s first choice, ${choice(open[0])}.`
        : say`Back at ${here}, the search backtracks to choice ${i + 1} of ${open.length}: ${choice(open[i])}.`;
    case "choose":
      return say`Entry ${i} of the sorted list is ${choice(open[i])}.`;
    case "recurse":
      return say`A new call will move the knight to ${named(open[i])}. The call at ${here} waits on this line, keeping its list and its i = ${i}.`;
    case "once":
      return policy.backtrack
        ? say`Everything after ${named(open[i])} has been ${shown("explored")}. Backtracking is on, so the loop at ${here} carries on.`
        : say`The bare rule gives each square one try, so the call at ${here} leaves its loop.`;
    case "keep":
      if (policy.backtrack) return say`Backtracking is on, so the call goes on to its unmark.`;
      return frame.stop.kind === "return"
        ? say`${here} stays ${shown("marked")}. ${returns(view)}`
        : say`The bare rule takes nothing back, so the call at ${here} will return before its unmark.`;
    case "unmark":
      if (last && policy.closed && view.depth === 1) return say`This line will unmark ${here}.`;
      return last || open.length
        ? undefined
        : say`A dead end: no move is open from ${here}. This line will ${shown("explored", "unmark")} the square, taking back move ${call.move}.`;
    default:
      return undefined;
  }
}

/** Why the rule does not go to `guess`, if that is an open square that it ranks lower. */
export function explain(
  rules: Rules,
  policy: Policy,
  next: Moment,
  guess: Square,
): Sentence | undefined {
  const cursor = sortedCursor(rules, policy, next, 1);
  const guessed = cursor.find((attempt) => same(attempt, guess) && attempt.state === "waiting");
  const taken = cursor.find(({ state }) => state === "trying");
  if (!guessed || !taken) return undefined;
  const onward = localsOf(next.stack[1]).onward.map((count) => count ?? 0);
  const [more, fewer] = [guessed, taken].map(({ label }) => onward[rules.order.indexOf(label)]);
  return more === fewer
    ? say`${named(guess)} ties with ${named(taken)}, on ${plural(fewer, ONWARD)}, but loses the tie: ${policy.outward ? "it is no further from the centre" : `direction ${taken.label} comes before ${guessed.label}`}.`
    : say`${named(guess)} has ${plural(more, ONWARD)}, and ${named(taken)} has only ${fewer}.`;
}

function choice(candidate: Candidate): Sentence {
  return say`${shown("trying", `direction ${candidate.label}`)}, to ${named(candidate)}, with ${plural(candidate.onward, ONWARD)}`;
}

function verdict(open: Candidate[], { outward }: Policy): Sentence {
  const [best] = open;
  if (!best) return say`No move is open from here: the knight is stuck.`;
  const target = shown("trying", named(best));
  if (open.length === 1) return say`The only way on is ${target}.`;
  const tied = open.filter(({ onward }) => onward === best.onward).length;
  if (tied === 1) return say`${target} has the fewest onward moves: ${best.onward}.`;
  const rule = outward ? "none is further from the centre" : `direction ${best.label} comes first`;
  return say`A tie: ${tied} squares have ${plural(best.onward, ONWARD)}. ${target} wins, as ${rule}.`;
}

function outcome(rules: Rules, policy: Policy, view: Moment): Sentence | undefined {
  if (policy.backtrack) {
    return policy.closed
      ? say`Every path that could close has been tried: ${tally(view)}.`
      : undefined;
  }
  return view.counters.solutions
    ? say`The bare rule found ${shown("solution", "a tour")} without taking back a single move.`
    : say`The bare rule got stuck after ${view.level} of ${rules.width * rules.height} squares. That proves nothing about this start: no other path was tried.`;
}
