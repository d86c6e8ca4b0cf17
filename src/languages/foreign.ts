import { Refusal } from "./refusal.ts";

const ONLY_OURS = "Only Python, JavaScript and TypeScript run here.";

const SIGNS: [language: string, sign: RegExp, advice: string][] = [
  [
    "an HTML page",
    /^[ \t]*<(!doctype html|html|head|body|script)\b/im,
    "Keep only the code between <script> and </script>, and show results with console.log.",
  ],
  ["C or C++", /^#include\s*[<"]/m, ONLY_OURS],
  ["Java or C#", /^[ \t]*public (class \w+|(static )?(void|int|bool|boolean) \w+\()/m, ONLY_OURS],
];

/** Names the other language that a source seems to be in. Ask only about one that was refused. */
export function foreignLanguage(source: string): Refusal | undefined {
  for (const [language, sign, advice] of SIGNS) {
    const at = source.search(sign);
    if (at < 0) continue;
    return new Refusal(
      source.slice(0, at).split("\n").length,
      `This looks like ${language}. ${advice}`,
    );
  }
  return undefined;
}
