import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { type Listing, listingOf, type Token } from "./listing.ts";
import type { Program } from "./prepare.ts";
import { syntaxTree } from "./syntaxTree.ts";

/** The same kinds of token as in a built-in listing. */
export const highlighter = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.number, tags.bool, tags.null], class: "number" },
  { tag: [tags.string, tags.regexp], class: "string" },
  { tag: tags.comment, class: "comment" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))],
    class: "function",
  },
]);

export async function highlight({ language, source, prepared }: Program): Promise<Listing> {
  const lines: Token[][] = [[]];
  const code = source.trimEnd();
  highlightCode(
    code,
    syntaxTree(await language.grammar(), code),
    highlighter,
    (text, kind) => lines[lines.length - 1].push(kind ? [text, kind] : [text]),
    () => lines.push([]),
  );
  return listingOf(language.id, lines, prepared.info);
}
