import { failure } from "../../puzzles/explained/ending.ts";
import type { Outcome, View } from "../../runtime/moment.ts";
import type { Spell } from "../../runtime/value.ts";

export function ending(view: View, outcome: Outcome, _spell: Spell): string {
  return outcome.kind === "returned" ? "" : failure(view, outcome);
}
