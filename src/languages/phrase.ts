/** Puts a phrase of JavaScript, such as prose quotes, into Python. It knows only common idioms. */
import { pythonName } from "./pythonName.ts";

const PATH = String.raw`\w+(?:\[[^\]]*\])*`;

const IDIOMS: [RegExp, string][] = [
  [/;$/, ""],
  [/^(?:let|const) (?=\w+ =)/, ""],
  [/^(if|while) \((.*?)\) (?=[a-z])/, "$1 $2: "],
  [/([=!])==/g, "$1="],
  [/&&/g, "and"],
  [/\|\|/g, "or"],
  [/!(?=[\w(])/g, "not "],
  [/(\w)\+\+/g, "$1 += 1"],
  [/\.push\(/g, ".append("],
  [/console\.log\(/g, "print("],
  [/Math\.(?=max|min|abs)/g, ""],
  [new RegExp(String.raw`(${PATH})\.length\b`, "g"), "len($1)"],
  [new RegExp(String.raw`(${PATH})\.slice\(\)`, "g"), "$1.copy()"],
  [new RegExp(String.raw`\[\.\.\.(${PATH})\]`, "g"), "$1.copy()"],
];

export function pythonPhrase(code: string): string {
  const named = code.replace(/"[^"]*"|'[^']*'|\w+(?:=\S+)?/g, (word) =>
    /^\w+$/.test(word) ? pythonName(word) : word,
  );
  return IDIOMS.reduce((text, [idiom, python]) => text.replace(idiom, python), named);
}
