/**
 * Pagefind proposes pages, and each of their sections is then checked for the words themselves.
 * Left alone, it would answer a word that it lacks with the word's first letter, and a phrase with
 * any page that has its words somewhere.
 */
import { phrasesFor } from "./names.ts";
import { type Section, sectionsFor } from "./sections.ts";
import { type Match, match, type Phrase, termsOf, wordsOf } from "./words.ts";

export interface Hit {
  url: string;
  title: string;
  page: string;
  /** Text, in which every second part is a word that was found. */
  excerpt: string[];
}

interface Scored {
  section: Section;
  where: Match;
  score: number;
  /** Whether the heading says it all, so that there is no word to go to. */
  isHeading: boolean;
}

const MOST_HITS = 20;
const SECTIONS_A_PAGE = 3;
const MOST_PHRASES = 8;
const EXCERPT = { before: 50, after: 90 };

function isExample({ hash }: Section): boolean {
  return hash.startsWith("#example=");
}

function scored(section: Section, phrase: Phrase): Scored | undefined {
  const where = match(phrase, wordsOf(section.text), wordsOf(section.page));
  if (!where) return;
  const heading = wordsOf(section.title);
  const isHeading = match(phrase, heading) !== undefined;
  const isExact = isHeading && termsOf(section.title).length === phrase.terms.length;
  const score =
    (where.isWhole ? 20 : 0) +
    (where.isTogether ? 10 : 0) +
    (isHeading ? (section.hash ? 6 : 8) : 0) +
    (isExact ? 8 : 0) +
    (match(phrase, wordsOf(section.page)) ? 1 : 0) +
    (isExample(section) ? -15 : 0) +
    Math.log2(where.found.length / phrase.terms.length);
  return { section, where, score, isHeading };
}

function excerptOf({ section: { text, title }, where, isHeading }: Scored): string[] {
  const body = text.startsWith(title) ? text.indexOf(" ", title.length) + 1 : 0;
  const near = isHeading ? body : Math.max(body, where.place[0].from - EXCERPT.before);
  const from = near && text.lastIndexOf(" ", near) + 1;
  const space = text.indexOf(" ", from + EXCERPT.before + EXCERPT.after);
  const to = space < 0 ? text.length : space;
  const cuts = new Set(where.found.filter((word) => word.from >= from && word.to <= to));
  const edges = [...cuts]
    .toSorted((a, b) => a.from - b.from)
    .flatMap((word) => [word.from, word.to]);
  const parts = [from, ...edges].map((edge, index) => text.slice(edge, edges[index] ?? to));
  if (from > body) parts[0] = `…${parts[0]}`;
  if (to < text.length) parts[parts.length - 1] += "…";
  return parts;
}

function hitOf(best: Scored): Hit {
  const { path, hash, title, page, text } = best.section;
  const { place } = best.where;
  const words = text.slice(place[0].from, place.at(-1)?.to);
  const query =
    best.isHeading || isExample(best.section) ? "" : `?${new URLSearchParams({ find: words })}`;
  return { url: path + query + hash, title, page, excerpt: excerptOf(best) };
}

/** The sections that best match what was typed. In quotes, its words must stand together. */
export async function find(query: string): Promise<Hit[]> {
  const isQuoted = /^["“].*["”]$/.test(query);
  const phrases = isQuoted
    ? [{ terms: wordsOf(query) }].filter(({ terms }) => terms.length)
    : phrasesFor(query).slice(0, MOST_PHRASES);
  const lists = await Promise.all(
    phrases.map(async (phrase) =>
      (await sectionsFor(phrase)).flatMap((section) => scored(section, phrase) ?? []),
    ),
  );
  const all = lists.flat().toSorted((a, b) => b.score - a.score);
  const mustBeTogether = isQuoted || all.some(({ where }) => where.isTogether && where.isWhole);
  const kept: Scored[] = [];
  for (const one of all) {
    const onPage = kept.filter(({ section }) => section.path === one.section.path);
    const isRepeat = onPage.some(({ section }) => section.hash === one.section.hash);
    const isScattered = mustBeTogether && !one.where.isTogether;
    if (!isRepeat && !isScattered && onPage.length < SECTIONS_A_PAGE) kept.push(one);
  }
  return kept.slice(0, MOST_HITS).map(hitOf);
}
