import type { Moment } from "../runtime/moment.ts";

export function overflowed({ outcome }: Moment): boolean {
  return (
    outcome?.kind === "overflow" ||
    (outcome?.kind === "threw" && /^RecursionError|Maximum call stack/.test(outcome.message))
  );
}
