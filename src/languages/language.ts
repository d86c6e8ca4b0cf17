import type { LRLanguage } from "@codemirror/language";
import type { ProgramInfo } from "../runtime/program.ts";
import type { Spell } from "../runtime/value.ts";
import type { LanguageId } from "./ids.ts";

/** A reader's program as text. Its name may be a file's. */
export interface SourceFile {
  name: string;
  source: string;
  /** Its language, where that is known without looking at the name or the text. */
  language?: LanguageId;
  /** What it gets on standard input. */
  input?: string;
}

/** A program that is ready for `load` in engines.ts. Plain data, so that it can enter the sandbox. */
export interface Prepared {
  language: LanguageId;
  info: ProgramInfo;
}

/** A function that a file defines and never calls. */
export interface Uncalled {
  /** How to call it, such as `solve`, `module.exports.solve` or `new Solver`. */
  callee: string;
  /** Its parameters as written, such as `(n, board)`. */
  params: string;
}

/** A change to a source that the reader is offered. */
export interface Mend {
  problem: string;
  /** The words on the button. */
  action: string;
  source: string;
}

/** All that differs between languages. Every page may hold one, so its large parts load on use. */
export interface Language {
  id: LanguageId;
  name: string;
  /** Those of its files, such as `.js`. */
  extensions: string[];
  /** Whether text that came with no such extension looks like this language. */
  recognise(source: string): boolean;
  /** The extension under which to save this source. */
  extensionFor(source: string): Promise<string>;
  /** Runs none of the reader's code. Throws a `Refusal`. */
  prepare(file: SourceFile): Promise<Prepared>;
  /** For the editor, and for highlighting a listing. */
  grammar(): Promise<LRLanguage>;
  spell: Spell;
  /** The function to ask for a call of, if the source would otherwise do nothing. */
  uncalled(source: string): Promise<Uncalled | undefined>;
  /** The imports that the source lacks. */
  mend?(source: string): Promise<Mend | undefined>;
  /** Whether the source seems to read standard input. */
  reads?(source: string): boolean;
  /** What begins a comment, and one level of indentation. */
  comment: string;
  indent: string;
  /** A built-in program as a script that the reader can edit, with its input written in. */
  asScript(program: string, input: object): Promise<string>;
  /** Adds a last line that prints the call's value or, given a tag, has it as the program's result. */
  appendCall(source: string, call: string, tag?: string): string;
}
