import type { Moment } from "../../runtime/moment.ts";
import type { Search } from "./search.ts";
import { callOf, FREE, isLast, markAt } from "./state.ts";

/** The value on which a call's current line turns. */
export function note({ rules, cursor }: Search, view: Moment, index: number): string | undefined {
  const frame = view.stack[index];
  if (!frame || frame.stop.kind === "return") return undefined;
  const call = callOf(frame);
  const mark = markAt(view, call);
  const square = `board[${call.y}][${call.x}]`;
  switch (frame.stop.tag) {
    case "off-board":
      return mark === undefined ? "off the board" : "on the board";
    case "taken":
      return `${square} is ${mark === FREE ? "FREE" : mark}`;
    case "mark":
      return `${square} = ${call.move}`;
    case "full":
      return `${call.move} ${isLast(rules, call) ? "is" : "is not"} ${rules.width * rules.height - 1}`;
    case "loop":
    case "recurse": {
      if (frame.variables.i === undefined) return undefined;
      const trying = cursor(rules, view, index).find(({ state }) => state === "trying");
      return `i = ${frame.variables.i}${trying ? ` (${trying.label})` : ""}`;
    }
    case "unmark":
      return `frees ${square}`;
    default:
      return undefined;
  }
}
