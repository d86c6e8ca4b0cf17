/*
 * Reads what a simple statement does, in any of our languages. Its shape is matched on a copy with
 * all that is inside brackets and strings blanked out, so that only its own commas, colons and signs
 * count. What it does not know is no statement.
 */
import { type Expression, readExpression } from "./expression.ts";
import { NAME } from "./lines.ts";

export type Statement =
  | { kind: "swap"; items: [Expression, Expression] }
  /** `op` is the sign before the `=` of `+=`, if any. A `declared` target has no value yet. */
  | { kind: "assign"; target: Expression; op: string; value: Expression; declared: boolean }
  | { kind: "add" | "remove"; from: Expression; item: Expression }
  | { kind: "pop"; from: Expression }
  | { kind: "print"; items: Expression[] }
  | { kind: "call" | "return" | "delegate" | "delete"; value: Expression }
  | { kind: "define"; name: string }
  | { kind: "continue" | "break" };

const HEAD =
  /^(?:\} *)?(?:else +)?(?:(?:if|for|while) *\(_*\) *(?=[\w[{+-])(?!and\b|or\b|in\b|is\b|not\b)|(?:if|elif|else|for|while)\b[^:]*: *)/;
const ONE: Expression = { kind: "literal", value: 1, text: "1" };

function blanked(code: string): string {
  let depth = 0;
  return code.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|./g, (part) => {
    if (")]".includes(part)) depth--;
    const kept = depth > 0 || part.length > 1 ? "_".repeat(part.length) : part;
    if ("([".includes(part)) depth++;
    return kept;
  });
}

/** What follows the head of an `if` or a loop on the same line, if the line has such a head. */
export function afterHead(code: string): string | undefined {
  const head = HEAD.exec(blanked(code))?.[0];
  return head === undefined ? undefined : code.slice(head.length);
}

/** `a, b` is read as a list, as `[a, b]` is. */
function readListed(code: string): Expression | undefined {
  return blanked(code).includes(",") ? readExpression(`(${code})`) : readExpression(code);
}

function readAssignment(code: string): Statement | undefined {
  const [, keyword = "", left, op, right] =
    /^((?:const|let|var) +)?([^=]*?) *(<<|>>|[-+*|&^]?)(?<![!<>])=(?![=>]) *([^=]*(?:[=!<>]=+[^=]*)*)$/.exec(
      blanked(code),
    ) ?? [];
  if (!right) return undefined;
  const target = readListed(code.slice(keyword.length).slice(0, left.split(":")[0].length));
  const value = readListed(code.slice(-right.length));
  if (!target || !value) return undefined;
  const texts = (list: Expression): string[] =>
    list.kind === "list" ? list.items.map(({ text }) => text) : [];
  if (target.kind === "list" && target.items.length === 2) {
    if (`${texts(target)}` === `${texts(value).reverse()}`)
      return { kind: "swap", items: [target.items[0], target.items[1]] };
  }
  return { kind: "assign", target, op, value, declared: keyword !== "" };
}

function readCall(value: Expression): Statement | undefined {
  if (value.kind !== "call") return undefined;
  const { callee, args } = value;
  if (["print", "console.log"].includes(callee.text)) return { kind: "print", items: args };
  if (callee.kind !== "field") return { kind: "call", value };
  const from = callee.object;
  const method = ["this", "self"].includes(from.text) ? "" : `${callee.name} ${args.length}`;
  if (/^(push|append|add) 1/.test(method)) return { kind: "add", from, item: args[0] };
  if (/^(delete|remove|discard) 1/.test(method)) return { kind: "remove", from, item: args[0] };
  return method === "pop 0" ? { kind: "pop", from } : { kind: "call", value };
}

export function readStatement(line: string): Statement | undefined {
  const code = line.trim().replace(/;$/, "");
  const name = new RegExp(
    String.raw`^(?:(?:def|class) +(${NAME})|(?:const|let|var) +(${NAME}) *= *(?:function\b|\(_*\)[^=]*=>))`,
    "u",
  ).exec(blanked(code));
  if (name) return { kind: "define", name: name[1] ?? name[2] };
  if (/[;{]/.test(blanked(code))) return undefined;
  if (code === "continue" || code === "break") return { kind: code };

  const [, word, rest] = /^(return|yield ?\*|yield from|del|delete) +(.*)/.exec(code) ?? [];
  if (word) {
    const value = readListed(rest);
    const kind = word === "return" ? word : word.startsWith("del") ? "delete" : "delegate";
    return value && { kind, value };
  }
  const sign = /^(\+\+|--)|(\+\+|--)$/.exec(code)?.[0];
  const target = sign && readExpression(code.replace(sign, ""));
  if (target) return { kind: "assign", target, op: sign[0], value: ONE, declared: false };
  const whole = readExpression(code);
  return whole ? readCall(whole) : readAssignment(code);
}

/** What an expression is a shallow copy of, such as `path` for `[...path]` or `path[:]`. */
export function copied({ text }: Expression): Expression | undefined {
  const [, ...names] =
    /^(?:\[(?:\.\.\.|\*)([\w.]+)\]|([\w.]+)(?:\[:\]|\.(?:copy|slice)\(\))|(?:list|tuple|Array\.from)\(([\w.]+)\))$/.exec(
      text,
    ) ?? [];
  return readExpression(names.find(Boolean) ?? "");
}
