/** What the tokens show of source that does not parse, or of TypeScript before its types are dropped. */
import { type Token, tokenizer } from "acorn";
import { strayCharacter } from "../../pasted.ts";
import { Refusal } from "../../refusal.ts";
import { messages } from "./messages.ts";

interface Word {
  text: string;
  line: number;
}

const CLOSERS: Record<string, string> = { "{": "}", "${": "}", "(": ")", "[": "]" };

/** The tokens up to the first that cannot be read, and where that one begins. */
function wordsIn(source: string): { words: Word[]; unreadable?: number } {
  const words: Word[] = [];
  const add = ({ type, start, end, loc }: Token): number =>
    words.push({
      text: type.label === "template" ? "" : source.slice(start, end),
      line: loc?.start.line ?? 1,
    });
  try {
    for (const token of tokenizer(source, { ecmaVersion: "latest", locations: true })) add(token);
    return { words };
  } catch (error) {
    return { words, unreadable: (error as { pos: number }).pos };
  }
}

/** The line of the first namespace that is not merely declared. */
export function namespaceIn(source: string): number | undefined {
  const { words } = wordsIn(source);
  return words.find(({ text, line }, at) => {
    const [name, after] = [words[at + 1], words[at + 2]?.text];
    const isKeyword =
      (text === "namespace" || text === "module") && words[at - 1]?.text !== "declare";
    return (
      isKeyword &&
      name?.line === line &&
      /^[\w$]+$/.test(name.text) &&
      (after === "{" || after === ".")
    );
  })?.line;
}

/**
 * A parser blames the end of the file for a missing brace. The indentation says more: the one to
 * blame is the first whose line is indented further than the line of the brace that closes it.
 */
function unbalanced(words: Word[], source: string): Refusal | undefined {
  const lines = source.split("\n");
  const indent = ({ line }: Word): number => lines[line - 1].search(/\S/);
  const open: Word[] = [];
  let suspect: Word | undefined;
  const unclosed = ({ text, line }: Word): Refusal =>
    new Refusal(line, messages.unclosed(text, CLOSERS[text]));
  for (const word of words) {
    if (Object.hasOwn(CLOSERS, word.text)) open.push(word);
    if (!Object.values(CLOSERS).includes(word.text)) continue;
    const opener = open.pop();
    if (!opener) return new Refusal(word.line, messages.unopened(word.text));
    if (CLOSERS[opener.text] !== word.text) {
      const belongs = open.some(({ text }) => CLOSERS[text] === word.text);
      return belongs
        ? unclosed(suspect ?? opener)
        : new Refusal(word.line, messages.unopened(word.text));
    }
    const startsLine = lines[word.line - 1].trimStart().startsWith("}");
    const continues =
      /^\s*[^{]*\)\s*\{\s*$/.test(lines[opener.line - 1]) && !lines[opener.line - 1].includes("(");
    if (word.text === "}" && startsLine && !continues && indent(opener) > indent(word))
      suspect ??= opener;
  }
  const last = open.at(-1);
  return last && unclosed(suspect ?? last);
}

/** A plainer reason than the parser's for an error that it met on line `line`, if there is one. */
export function mistypedIn(source: string, line: number): Refusal | undefined {
  const { words, unreadable } = wordsIn(source);
  if (unreadable === undefined) {
    const refusal = unbalanced(words, source);
    return refusal && refusal.line <= line ? refusal : undefined;
  }
  return strayCharacter(source, unreadable);
}
