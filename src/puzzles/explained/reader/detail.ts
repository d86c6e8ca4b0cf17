import { Evaluator } from "../../../languages/evaluate.ts";
import type { View } from "../../../runtime/moment.ts";
import type { Detail } from "../subject.ts";
import { actionOf } from "./action.ts";
import { type Results, returnedAt, withResults } from "./partialResults.ts";

export const DETAIL: Detail = {
  action: actionOf,
  settle({ listing, spell }, moment: View & { results?: Results }, frame, expression, scope) {
    const depth = moment.depth - frame + 1;
    // The innermost call waits for nothing, but may have been given its last result a step ago.
    const last = frame === 0 && moment.previous?.depth === depth ? returnedAt(moment.previous) : [];
    const results =
      frame > 0 || last.length > 0 ? [...(moment.results?.[depth] ?? []), ...last] : [];
    const evaluator = new Evaluator(scope, listing.language);
    return withResults(expression, results, { scope, evaluator, spell });
  },
};
