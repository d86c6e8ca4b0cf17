/*
 * What a line of code seems to do, read from its text in any of our languages. These are guesses:
 * whoever uses one checks it against the run, or says less when there is none.
 */

import { obtain } from "../runtime/obtain.ts";
export const NAME = String.raw`[\p{ID_Start}$_#][\p{ID_Continue}$]*`;
const PLACE = String.raw`(?:${NAME}\.)*${NAME}`;
const BEFORE_NAME = String.raw`(?<![\p{ID_Continue}$]|(?<!\.)\.)`;
const AFTER_NAME = String.raw`(?![\p{ID_Continue}$])`;
const STRING_OR_COMMENT =
  /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|\/\/\s+[A-Za-z@].*[^:)\]]$|(?<=[;{}]\s*|^\s*)\/\/.*|(?<=^|\s)#(?:\s.*|$)/g;
/** A longer line is data or minified code. */
const LONGEST = 400;
const MOST_WRAPS = 8;

const patterns = new Map<string, RegExp>();

function pattern(source: string): RegExp {
  return obtain(patterns, source, () => new RegExp(source, "u"));
}

function named(name: string): string {
  return BEFORE_NAME + name.replace(/[$.()[\]{}*+?^|\\]/g, "\\$&") + AFTER_NAME;
}

/** A line less its comment. */
export function codeOf(line = ""): string {
  return line.length > LONGEST ? "" : line.replace(STRING_OR_COMMENT, "$1").trimEnd();
}

export function isName(text: string): boolean {
  return pattern(`^${NAME}$`).test(text);
}

export function mentions(code: string, name: string): boolean {
  return code.includes(name) && pattern(named(name)).test(code);
}

/** Whether the name is given a whole new value, as in `best = path`. */
export function assigns(code: string, name: string): boolean {
  return code.includes(name) && pattern(String.raw`${named(name)}(\[:\])?\s*=(?![=>])`).test(code);
}

export function calls(code: string, name: string): boolean {
  if (
    !code.includes(name) ||
    pattern(String.raw`\b(function\*?|def)\s+${named(name)}`).test(code)
  ) {
    return false;
  }
  return pattern(String.raw`${named(name)}\s*\(`).test(code.replace(/\b(this|self|cls)\./g, ""));
}

/** Whether a call of the function is a whole statement, so that its result goes nowhere. */
export function dropsResult(code: string, name: string): boolean {
  const own = code.replace(/\b(this|self)\./g, "");
  const lead = String.raw`(^|[;{]|\belse|^\s*(\} *else )?(if|for|while)\b.*[):])\s*`;
  return (
    pattern(String.raw`${lead}${named(name)}\s*\(.*\)\s*(;.*)?$`).test(own) &&
    !/\b(return|yield)\b/.test(own) &&
    !/^\s*(if|while)\s*\(?[^:]*$/.test(own.replace(/\).*;.*/, ":"))
  );
}

export function addsOne(code: string): boolean {
  return /\+\+|\+=\s*1\b|=.*\+\s*1\b/.test(code);
}

export function prints(code: string): boolean {
  return /\b(console\.(log|table)|(print|display|show|report)\w*)\(/.test(code);
}

/** The list that a line adds to. */
export function appendsTo(code: string): string | undefined {
  return pattern(String.raw`(${PLACE})\.(?:push|append)\(`).exec(code)?.[1];
}

/** The container that a line returns an item of. */
export function returnsFrom(code: string): string | undefined {
  return pattern(String.raw`\breturn\s+((?:${NAME}\.)*?${NAME})(?:\[|\.get\()`).exec(code)?.[1];
}

export function returnsSuccess(code: string): boolean {
  return /\breturn\s+(true|True|1)\s*(;|\}|$)/.test(code);
}

/** Each use of plain names as indices of `list`, such as `["r", "c"]` for `board[r][c]`. */
export function indicesOf(code: string, list: string): string[][] {
  if (!code.includes(list)) return [];
  const index = String.raw`(?:\?\.)?\[\s*([^[\]]+?)\s*\]`;
  const uses = code.matchAll(new RegExp(`${named(list)}${index}(?:${index})?`, "gu"));
  return [...uses].map(([, first, second]) => (second ? [first, second] : [first]));
}

/** A loop's variable, and the code for what it goes through. */
export type Loop = { line: number; variable: string } & (
  | { over: string }
  | { from: string; test: string; by: number }
);

function loopOn(code: string, line: number): Loop | undefined {
  if (!/for|while|some|every|[mM]ap/.test(code)) return undefined;
  const declared = String.raw`(?:(?:let|var|const)\s+)?`;
  const counting = pattern(
    String.raw`\bfor\s*\(\s*${declared}(${PLACE})\s*=\s*([^;,]+)[^;]*;([^;]*);([^)]*)\)`,
  ).exec(code);
  if (counting) {
    const [, variable, from, test, update] = counting;
    const by = /^\s*(\w+\+\+|\+\+\w+|\w+ *\+= *1)\s*$/.test(update)
      ? 1
      : /^\s*(\w+--|--\w+)\s*$/.test(update)
        ? -1
        : 0;
    return { line, variable, from, test, by };
  }
  const each =
    pattern(String.raw`\bfor\s*\(\s*${declared}(.+?)\s+of\s+(.+?)\)\s*(?:\{.*|[\w(].*;)?$`).exec(
      code,
    ) ?? /^\s*for\s+(.+?)\s+in\s+(.+?):(?:\s.*)?$/.exec(code);
  if (each) return { line, variable: each[1], over: each[2] };
  const waiting = pattern(String.raw`^\s*while\s*\(?\s*(${PLACE})\s*<`).exec(code);
  if (waiting) return { line, variable: waiting[1], from: "", test: "", by: 0 };
  const callback = pattern(
    String.raw`(${PLACE}(?:\[\w+\])?)\.(?:forEach|some|every|map|flatMap)\(\s*(?:function\s*)?\(?(\[.*?\]|${NAME})`,
  ).exec(code);
  return callback ? { line, variable: callback[2], over: callback[1] } : undefined;
}

const indentOf = (code: string): number => code.search(/\S/);

/** The loops round a line, or on it, innermost first, going by indentation. */
export function loopsAround(lines: string[], line: number): Loop[] {
  const loops: Loop[] = [];
  let indent = Infinity;
  for (let at = line; at > 0 && indent > 0; at--) {
    const code = lines[at - 1] ?? "";
    if (!code.trim() || indentOf(code) >= indent) continue;
    indent = indentOf(code);
    const loop = loopOn(code, at);
    if (loop) loops.push(loop);
    else if (at < line && /\b(function|def)\b|=>/.test(code)) break;
  }
  return loops;
}

/** The lines that are indented under this one. */
export function bodyOf(lines: string[], line: number): string[] {
  const indent = indentOf(lines[line - 1]);
  const rest = lines.slice(line);
  const end = rest.findIndex((code) => code.trim() && indentOf(code) <= indent);
  return end < 0 ? rest : rest.slice(0, end);
}

/** Whether a line is a test, a loop's head or a declaration. */
export function onlyLooks(code: string): boolean {
  return /^\s*(\} *)?(else\b|elif\b|if\b|for\b|while\b|let\b|const\b|return\b|continue\b|$)/.test(
    code,
  );
}

/** Whether a line takes an item out of a container, or overwrites one. */
export function takesFrom(code: string, name: string): boolean {
  const own = named(name);
  return pattern(
    String.raw`^\s*(${own}(\.(pop|delete|remove|discard)\(|(\[.*\])+\s*-?=[^=])|del(ete)? ${own}\[)`,
  ).test(code);
}

export function setsItem(code: string): boolean {
  return /\]\s*=[^=]/.test(code);
}

export function picksBest(code: string): boolean {
  return /\b(max|min)\(/.test(code);
}

export function returnsFailure(code: string): boolean {
  return /\breturn\s+(false|False|null|None)\b/.test(code);
}

/** Whether a line builds on the old value of a name or of its item, as in `sum += x`. */
export function updates(code: string, name: string): boolean {
  const target = String.raw`${named(name)}(?:\.${NAME}|\[.*?\])*`;
  return pattern(
    String.raw`(${target})\s*(?:[-+*|^]=|\+\+|--|=\s*\1\s*[-+*|^])|(?:\+\+|--)${target}|${target}\.set\(.*[-+]`,
  ).test(code);
}

/** Whether a line is, or begins with, a test. */
export function tests(code: string): boolean {
  return /\b(if|elif|while)\b|\bfor\s*\(.*;|\breturn\b.*[=<>]/.test(code);
}

/** Whether a test asks if the name equals something, or is true. */
export function testsEquality(code: string, name: string): boolean {
  const own = named(name);
  return pattern(
    String.raw`(${own}|len\(${own}\)|${own}\.length)\s*[=!]=|[=!]==?\s*${own}|(!|\bnot )${own}`,
  ).test(code);
}

/** Whether the name is used as a position in a list or a string. */
export function indexesWith(code: string, name: string): boolean {
  return pattern(String.raw`[\w\]](\[|\.(slice|substring|charAt|at)\()${named(name)}`).test(code);
}

/** The variable that is given the result of a call and nothing else, as in `found = go(next)`. */
export function keepsResultIn(code: string, name: string): string | undefined {
  const own = code.replace(/\b(this|self)\.(?=[\w#]+\()/g, "");
  return pattern(String.raw`(${PLACE})\s*=\s*${named(name)}\(.*\);?$`).exec(own)?.[1];
}

/** Whether a line goes through a list for its callback's effects, and drops what that returns. */
export function dropsCallbacks(code: string): string | undefined {
  return /^(?!\s*(?:return|const|let|var|if)\b)[^=]*?\.(forEach|map)\(/.exec(code)?.[1];
}

/** Whether a line puts all that a generator yields into a list. */
export function collects(code: string, name: string): boolean {
  return pattern(
    String.raw`(\b(list|sorted|tuple|Array\.from)\(|\[\.\.\.|\[\*|\[(${NAME}) for \3 in )(${PLACE}\.)?${name.replaceAll("$", "\\$")}\(`,
  ).test(code);
}

/** What a line yields, if that is a variable and no more. */
export function yieldsName(code: string): string | undefined {
  return pattern(String.raw`\byield\s+(${PLACE});?$`).exec(code)?.[1];
}

/** Whether a line makes a generator and hands on none of its values. */
export function dropsGenerator(code: string, name: string): boolean {
  return dropsResult(code.replace(/\b(yield|return) (?!from\b)/, ""), name);
}

/** A line with those that continue it, for a statement that has been wrapped. */
export function wholeLine(lines: string[], line: number): string {
  let code = lines[line - 1] ?? "";
  for (const next of lines.slice(line, line + MOST_WRAPS)) {
    const isOpen = code.split(/[([]/).length > code.split(/[)\]]/).length;
    if (!isOpen && !/(\|\||&&| [-+*=])$/.test(code) && !/^\s*(\|\||&&)/.test(next)) break;
    code += ` ${next.trim()}`;
  }
  return code;
}

/** Whether a line may choose between two ways. */
export function decides(code: string): boolean {
  return /\b(if|for|while|and|or|try|switch|match)\b|\?|&&|\|\||\.(forEach|some|every|map|flatMap|reduce|filter)\(/.test(
    code,
  );
}

/** The variable that a line gives an empty map. */
export function makesMap(code: string): string | undefined {
  return pattern(String.raw`(${NAME})(?::.*)? = (\{\}|new Map(<.*>)?\(\)|dict\(\)|\[\])`).exec(
    code,
  )?.[1];
}

/** Whether a line asks if the name is negative. */
export function testsSign(code: string, name: string): boolean {
  const own = named(name);
  return pattern(String.raw`${own}\s*[<>=!]+\s*(0|-1)\b|(\b0|-1)\s*[<>=!]+\s*${own}`).test(code);
}

/** Whether a line exchanges two items. */
export function swaps(code: string): boolean {
  return /swap|\], *\w+\[.*=/.test(code);
}
