import { languageNamed, languageOf } from "../languages/languages.ts";
import { checkSize, tidy } from "../languages/source.ts";
import type { Code } from "./code.ts";

/** Throws a sentence if the file is too large or is not text. */
export async function readFile(file: File): Promise<Code> {
  checkSize(file.size, file.name);
  const source = await file.text();
  if (source.includes("\0")) {
    throw new Error(`${file.name} is not text. Open source code saved as UTF-8.`);
  }
  return { name: file.name.slice(-200), source: tidy(source) };
}

export async function fileName(code: Code): Promise<string> {
  const named = languageNamed(code.name);
  if (named === languageOf(code)) return code.name;
  const stem = named ? code.name.replace(/\.\w+\s*$/, "") : code.name;
  const words = stem.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["search"];
  return words.join("-") + (await languageOf(code).extensionFor(code.source));
}
