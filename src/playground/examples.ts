import { LANGUAGE_IDS, type LanguageId } from "../languages/ids.ts";
import { languageNamed } from "../languages/languages.ts";
import type { Code } from "./code.ts";

export interface Example extends Code {
  key: string;
  about: string;
}

const SOURCES = import.meta.glob<string>("../../content/examples/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const TITLES = [
  { key: "knight", name: "Knight’s tour", about: "Try, mark, recurse, unmark" },
  { key: "sums", name: "Coin sums", about: "Choose, explore, take back" },
  { key: "flood", name: "Flood fill", about: "Marks that stay" },
  { key: "brackets", name: "Balanced brackets", about: "A tree of calls" },
  { key: "orders", name: "Permutations", about: "A generator" },
  { key: "latin", name: "Latin square", about: "A class" },
  { key: "empty", name: "Empty page", about: "Start from nothing" },
];

export function examplesIn(language: LanguageId): Example[] {
  const files = Object.keys(SOURCES).filter((path) => languageNamed(path)?.id === language);
  return TITLES.map((title) => {
    const path = files.find((one) => one.includes(`/${title.key}.`));
    return { ...title, language, source: path ? SOURCES[path] : "" };
  });
}

/** In every language. */
export const EXAMPLES = LANGUAGE_IDS.flatMap(examplesIn);
