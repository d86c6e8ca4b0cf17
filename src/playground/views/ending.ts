import { callText } from "../../debugger/panels/callText.ts";
import type { Frame, Outcome, View } from "../../runtime/moment.ts";
import type { Spell } from "../../runtime/value.ts";
import { count, plural } from "../../text/numbers.ts";

const LONGEST_CYCLE = 40;
const NAMED = 4;

/** The shortest run of calls that the stack repeats over and over, outermost first. */
export function cycleOf(stack: Frame[], spell: Spell): string[] | undefined {
  // The innermost call may not have its arguments yet.
  const calls = stack.slice(1).map((frame) => callText(frame, spell));
  for (let length = 1; length <= Math.min(LONGEST_CYCLE, calls.length / 3); length++) {
    if (calls.every((call, index) => call === calls[index % length])) {
      return calls.slice(0, length).reverse();
    }
  }
  return undefined;
}

function runaway({ stack, depth }: View, spell: Spell): string {
  const opening = `The recursion was stopped at ${count(depth)} calls deep.`;
  const cycle = cycleOf(stack, spell);
  if (cycle) {
    const loop = [...cycle.slice(0, NAMED), ...(cycle.length > NAMED ? ["…"] : []), cycle[0]];
    return `${opening} The same calls repeat: ${loop.join(" → ")}. Should a mark or a base case have turned one away?`;
  }
  const last = stack
    .slice(1, NAMED)
    .map((frame) => callText(frame, spell))
    .reverse()
    .join(" → ");
  return `${opening} It ends with ${last}. Are these calls getting any nearer to a base case?`;
}

/** How a run ended, in a sentence or two. */
export function ending(view: View, outcome: Outcome, spell: Spell): string {
  if (outcome.kind === "overflow") return runaway(view, spell);
  if (outcome.kind === "threw") {
    return `Line ${outcome.line} threw ${outcome.message.slice(0, 300).replace(/\.$/, "")}.`;
  }
  const { total } = view.output;
  const printed = `It printed ${total ? plural(total, ["line", "lines"]) : "nothing"}.`;
  const result = `Its last line gave ${spell(outcome.value, 80)}.`;
  return `The program has finished. ${outcome.value === undefined ? printed : result}`;
}
