import type { Language } from "../languages/language.ts";
import { count } from "../text/numbers.ts";
import { spellResult } from "./exact.ts";
import type { CheckResult } from "./judge.ts";
import type { Check } from "./schema.ts";

/** Such as "should give 92, within 100,000 calls". */
export function wish(
  { wanted, expected = null, anyOrder, budget }: Check,
  { spell }: Language,
): string {
  const several = anyOrder && Array.isArray(expected) && expected.length > 1;
  const result = wanted ?? spellResult(expected, spell) + (several ? ", in any order" : "");
  return `should give ${result}${budget ? `, within ${count(budget.calls)} calls` : ""}`;
}

/** A result's finding in words, unless its fact has said the same. */
export function causeIn({ finding, fact }: CheckResult): string | undefined {
  return finding && !fact.includes(finding.text.replaceAll("`", "")) ? finding.text : undefined;
}
