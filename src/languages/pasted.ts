/** What copying from a chat, a slide or a web page does to code, in any language. */
import { Refusal } from "./refusal.ts";

const FENCE = /^\s*(```|~~~)[`~]*\s*[\w+#-]*\s*$/;

/** The code between Markdown fences, each line where it was. A lone fence is simply dropped. */
export function insideFences(source: string): string {
  const lines = source.split("\n");
  const paired = lines.filter((line) => FENCE.test(line)).length > 1;
  let inside = false;
  const kept = lines.map((line) => {
    if (!FENCE.test(line)) return inside || !paired ? line : "";
    inside = !inside;
    return "";
  });
  return kept.join("\n");
}

/** Source that opens with a fence, less its fences. Any other may hold one in a string or comment. */
export function unwrapped(source: string): string {
  return FENCE.test(source.trimStart().split("\n", 1)[0]) ? insideFences(source) : source;
}

const STRAYS: [characters: RegExp, name: string, advice: string][] = [
  [/\u2013/, "an en dash", "Type a minus sign (-) in its place."],
  [/\u2014/, "an em dash", "Type a minus sign (-) in its place."],
  [/[\p{Pd}\u2212]/u, "a printer's dash", "Type a minus sign (-) in its place."],
  [
    /[\u2018-\u201f\u00ab\u00bb\u00b4]/,
    "a curly quotation mark",
    `Type a straight one (" or ') in its place.`,
  ],
  [/\u200b/, "a zero-width space", "It cannot be seen: delete the line and type it again."],
  [/\p{Cf}/u, "an invisible character", "Delete the line and type it again."],
  [/\p{Zs}/u, "a special space", "Type an ordinary space in its place."],
  [/\u2026/, "an ellipsis", "Type three full stops (...) in its place."],
  [
    /[\u2260\u2264\u2265\u00d7\u00f7\u2192\u21d2]/,
    "a mathematical sign",
    "Type it with plain keys, such as <=, != or *.",
  ],
  [/[\uff01-\uff5e]/, "a full-width character", "Type the ordinary one in its place."],
];

/** Names the character at `position`, if it only looks like one that belongs in code. */
export function strayCharacter(source: string, position: number): Refusal | undefined {
  const character = source[position] ?? "";
  const stray = character > "~" && STRAYS.find(([characters]) => characters.test(character));
  if (!stray) return undefined;
  const before = source.slice(0, position).split("\n");
  const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  const column = (before.at(-1) as string).length + 1;
  return new Refusal(
    before.length,
    `There is ${stray[1]} (U+${code}) in column ${column}. ${stray[2]}`,
  );
}
