import { typescriptLanguage } from "@codemirror/lang-javascript";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import type { Listing } from "../../debugger/puzzle.ts";
import type { ProgramInfo } from "../../runtime/program.ts";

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

export function listingOf(source: string, { stops }: ProgramInfo): Listing {
  const lines: Listing["lines"] = [{ tokens: [], stops: false }];
  const code = source.trimEnd();
  highlightCode(
    code,
    typescriptLanguage.parser.parse(code),
    highlighter,
    (text, kind) => lines[lines.length - 1].tokens.push(kind ? [text, kind] : [text]),
    () => lines.push({ tokens: [], stops: false }),
  );
  for (const { line, tag } of stops) {
    if (lines[line - 1]) Object.assign(lines[line - 1], { stops: true, tag });
  }
  return { lines };
}
