import type { ProgramInfo } from "../runtime/program.ts";
import type { Spell } from "../runtime/value.ts";
import type { LanguageId } from "./ids.ts";
import { LANGUAGES } from "./languages.ts";

/** Text, and its syntax class if it has one. */
export type Token = [text: string, kind?: string];

export interface Line {
  tokens: Token[];
  /** The same line of a built-in listing's Python twin. */
  twin?: Token[];
  tag?: string;
  /** Whether the line has a stop, and so can take a breakpoint. */
  stops: boolean;
}

/** Source text as the code panel shows it. */
export interface Listing extends Omit<ProgramInfo, "stops"> {
  language: LanguageId;
  /** `lines[0]` is line 1. */
  lines: Line[];
}

export function listingOf(language: LanguageId, tokens: Token[][], info: ProgramInfo): Listing {
  const lines = tokens.map((line): Line => ({ tokens: line, stops: false }));
  for (const { line, tag } of info.stops) {
    if (lines[line - 1]) Object.assign(lines[line - 1], { stops: true, tag });
  }
  const declarations = info.declarations.filter(({ from, to }) => from <= lines.length && to >= 1);
  return { language, lines, declarations, functions: info.functions, prints: info.prints };
}

export function lineText({ lines }: Listing, line: number): string {
  return lines[line - 1]?.tokens.map(([text]) => text).join("") ?? "";
}

export function hasTag({ lines }: Listing, name: string): boolean {
  return lines.some(({ tag }) => tag === name);
}

export function isInScope({ declarations }: Listing, variable: string, line: number): boolean {
  return declarations.some(({ name, from, to }) => name === variable && from <= line && line <= to);
}

/** How values are written beside this listing. */
export function spellerOf({ language }: Listing): Spell {
  return LANGUAGES[language].spell;
}
