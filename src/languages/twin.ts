/*
 * A built-in listing runs as JavaScript, and may be shown as its Python twin. The twin says the
 * same thing on the same line, so steps, breakpoints, links and line numbers need no translation.
 * What is left is how names and values are spelled, and the end of a counting loop.
 */
import type { Frame, Moment } from "../runtime/moment.ts";
import type { Variables } from "../runtime/value.ts";
import type { LanguageId } from "./ids.ts";
import { type Listing, lineText } from "./listing.ts";
import { pythonName } from "./pythonName.ts";

const COUNTING = /^ *for (\w+) in range\((?:[^,]+, )?([^,]+)\):/;

/** A sentence with the names in it spelled as in Python. */
export function pythonWords(text: string): string {
  return text.replace(/\w+/g, pythonName);
}

/** The listing itself, unless it has a twin in that language. */
export function listingIn(listing: Listing, language: LanguageId): Listing {
  if (language === listing.language || !listing.lines[0]?.twin) return listing;
  const lines = listing.lines.map(({ twin = [], ...line }) => ({ ...line, tokens: twin }));
  return { ...listing, language, lines };
}

/** The value of a sum such as `len(items) + 1`. */
function total(sum: string, scope: Variables): number {
  const terms = sum.matchAll(/(-)? *(len\()?(\w+)/g);
  return terms.reduce((result, [, minus, length, word]) => {
    const value = /^\d/.test(word) ? word : scope[word];
    return result + (minus ? -1 : 1) * Number(length ? (value as string)?.length : value);
  }, 0);
}

function respelled(scope: Variables): Variables {
  return Object.fromEntries(Object.entries(scope).map(([key, value]) => [pythonName(key), value]));
}

/** The loop's variable, if JavaScript has counted it past the end, which `range` never does. */
export function spentCounter(twin: Listing, frame: Frame, outer: Variables): string | undefined {
  if (frame.stop.kind !== "test") return;
  const [, name, end] = COUNTING.exec(lineText(twin, frame.stop.line)) ?? [];
  const scope = respelled({ ...outer, ...frame.variables });
  return name && Number(scope[name]) >= total(end, scope) ? name : undefined;
}

/** A moment with its variables as the twin has them. */
export function twinMoment<M extends Moment>(twin: Listing, moment: M): M {
  const stack = moment.stack.map((frame) => {
    const { [spentCounter(twin, frame, moment.outer) ?? ""]: _, ...variables } = frame.variables;
    return { ...frame, variables };
  });
  return { ...moment, stack, outer: respelled(moment.outer) };
}
