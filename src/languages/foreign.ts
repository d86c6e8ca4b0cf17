import type { Language } from "./language.ts";
import { languageRecognised } from "./languages.ts";
import { Refusal } from "./refusal.ts";

/** Code in a language that does not run here. */
export class ForeignCode extends Refusal {}

const HTML = /^[ \t]*<(!doctype html|html|head|body|script)\b/im;
const SIGNS: [language: string, sign: RegExp][] = [
  ["C or C++", /^#include\s*[<"]|^using namespace |^public:|\bvector<\w/m],
  [
    "Java or C#",
    /^[ \t]*(public class \w+|(public|private) (static )?[\w<>[\]]+ \w+\(|import java\.|System\.out\.)/m,
  ],
  ["C, C++ or Java", /^[ \t]*(static )?(void|int|bool|boolean) \w+ ?\(.*\)\s*\{/m],
];

/** Names the other language that a source seems to be in. Ask only about one that was refused. */
export function foreignLanguage(source: string, taken: Language): Refusal | undefined {
  const lineOf = (sign: RegExp): number => source.slice(0, source.search(sign)).split("\n").length;
  const recognised = languageRecognised(source);
  if (HTML.test(source)) {
    return new Refusal(
      lineOf(HTML),
      "This looks like an HTML page. Keep only the code between <script> and </script>, and show results with console.log.",
    );
  }
  for (const [language, sign] of SIGNS) {
    if (!sign.test(source)) continue;
    const message = `This looks like ${language}. Only Python, JavaScript and TypeScript run here.`;
    return new ForeignCode(lineOf(sign), message);
  }
  if (!recognised || recognised === taken) return undefined;
  return new Refusal(
    0,
    `This looks like ${recognised.name}, but was taken for ${taken.name}. Run it as ${recognised.name}, or end its name with ${recognised.extensions[0]}.`,
  );
}
