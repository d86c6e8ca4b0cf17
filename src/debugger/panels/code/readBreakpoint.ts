import type { Listing } from "../../../languages/listing.ts";
import { isInScope } from "../../../languages/listing.ts";
import type { Condition } from "../../../runtime/execution.ts";
import type { Breakpoint } from "../../../runtime/move.ts";
import type { Variables } from "../../../runtime/value.ts";

function number(typed: string): number {
  const tidy = typed.replace(/[\s_]|,(?=\d{3}\b)/g, "").replace("−", "-");
  return tidy ? Number(tidy) : Number.NaN;
}

/** The breakpoint that the form's fields describe, or a sentence on what is wrong with them. */
export function readBreakpoint(
  fields: Record<string, string>,
  listing: Listing,
  inView: Variables = {},
): Breakpoint | string {
  const { lines } = listing;
  const line = number(fields.line);
  if (!lines[line - 1]) return `“${fields.line}” is not a line from 1 to ${lines.length}.`;
  if (!lines[line - 1].stops) return `The program never stops on line ${line}.`;

  if ("nth" in fields) {
    const nth = number(fields.nth);
    if (Number.isSafeInteger(nth) && nth > 0) return { kind: "line", line, nth };
    return `The hit number must be a whole number from 1, not “${fields.nth}”.`;
  }
  if (!("variable" in fields)) return { kind: "line", line };

  const variable = fields.variable.trim();
  const value = number(fields.value);
  if (!isInScope(listing, variable, line))
    return `There is no variable called “${variable}” on line ${line}.`;
  const held = inView[variable] ?? 0;
  if (typeof held !== "number")
    return `“${variable}” does not hold a number, so the condition would never hold.`;
  if (!Number.isFinite(value)) return `“${fields.value}” is not a number.`;
  return {
    kind: "line",
    line,
    when: { variable, is: fields.comparison as Condition["is"], value },
  };
}
