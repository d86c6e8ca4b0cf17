/** A second try for a query that found nothing: each of its words as the book spells it. */
import { sectionsFor } from "./sections.ts";
import { type Word, wordsOf } from "./words.ts";

/** A shorter word is one slip away from too many others. */
const SHORTEST = 5;
/** How many letters at the start are taken to be right. */
const SURE = 3;

/** Whether two words differ by one letter, added, dropped, changed or swapped with the next. */
export function isOneSlip(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [x, y] = [a.slice(at), b.slice(at)];
  const swapped = x.slice(1, 2) + x.slice(0, 1) + x.slice(2);
  return (
    x !== y && (x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1) || swapped === y)
  );
}

async function nearest({ plain }: Word): Promise<string> {
  if (plain.length < SHORTEST) return plain;
  const sections = await sectionsFor({ terms: wordsOf(plain.slice(0, SURE)) });
  const words = sections.flatMap(({ text }) => wordsOf(text).map((word) => word.plain));
  if (words.includes(plain)) return plain;
  const near = Map.groupBy(
    words.filter((word) => isOneSlip(plain, word)),
    String,
  );
  return [...near.values()].toSorted((a, b) => b.length - a.length)[0]?.[0] ?? plain;
}

/** Undefined if no word would change. */
export async function respell(query: string): Promise<string | undefined> {
  const typed = wordsOf(query);
  const spelt = await Promise.all(typed.map(nearest));
  return spelt.some((word, index) => word !== typed[index].plain) ? spelt.join(" ") : undefined;
}
