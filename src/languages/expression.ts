/*
 * Reads the simple expressions that our languages share, in either's spelling, so that the page can
 * show the values in a test without running anything. What it does not know is no expression.
 */

export type Expression = { text: string } & (
  | { kind: "literal"; value: number | string | boolean | null | undefined }
  | { kind: "name"; name: string }
  | { kind: "list"; items: Expression[] }
  | { kind: "unary"; op: string; operand: Expression }
  | { kind: "binary"; op: string; left: Expression; right: Expression }
  | { kind: "index"; object: Expression; key: Expression; optional: boolean }
  | { kind: "field"; object: Expression; name: string; optional: boolean }
  | { kind: "call"; callee: Expression; args: Expression[] }
  | { kind: "slice"; ends: (Expression | undefined)[] }
  | { kind: "group"; inner: Expression }
);

const TOKEN =
  /\d+(?:\.\d+)?|"[^"\\]*"|'[^'\\]*'|not in\b|is not\b|[\p{ID_Start}$_#][\p{ID_Continue}$]*|[=!]==?|[<>]=|&&|\|\||\?\.|\.\.\.|\/\/|\*\*|<<|>>|\+\+|--|\S/gu;
const CONSTANTS = new Map<string, number | boolean | null | undefined>([
  ["true", true],
  ["True", true],
  ["false", false],
  ["False", false],
  ["null", null],
  ["None", null],
  ["undefined", undefined],
  ["Infinity", Infinity],
]);
export const COMPARISONS = [
  "==",
  "===",
  "!=",
  "!==",
  "<",
  "<=",
  ">",
  ">=",
  "in",
  "not in",
  "is",
  "is not",
];
const LEVELS = [
  ["||", "or"],
  ["&&", "and"],
  ["not"],
  COMPARISONS,
  ["|"],
  ["^"],
  ["&"],
  ["<<", ">>"],
  ["+", "-"],
  ["*", "/", "//", "%"],
  ["**"],
];

class Reader {
  readonly #code: string;
  readonly #tokens: RegExpExecArray[];
  #at = 0;

  constructor(code: string) {
    this.#code = code;
    this.#tokens = [...code.matchAll(TOKEN)];
  }

  get next(): string {
    return this.#tokens[this.#at]?.[0] ?? "";
  }

  #take(expected?: string): string {
    const token = this.next;
    if (!token || (expected && token !== expected)) throw new SyntaxError(this.#code);
    this.#at++;
    return token;
  }

  #since(start: number): string {
    const last = this.#tokens[this.#at - 1];
    return this.#code.slice(this.#tokens[start].index, last.index + last[0].length);
  }

  expression(level = 0): Expression {
    const start = this.#at;
    if (level === LEVELS.length) return this.#unary();
    if (LEVELS[level][0] === "not") {
      if (this.next !== "not") return this.expression(level + 1);
      return {
        kind: "unary",
        op: this.#take(),
        operand: this.expression(level),
        text: this.#since(start),
      };
    }
    let left = this.expression(level + 1);
    while (LEVELS[level].includes(this.next)) {
      left = {
        kind: "binary",
        left,
        op: this.#take(),
        right: this.expression(level + 1),
        text: this.#since(start),
      };
    }
    return left;
  }

  #items(close: string): Expression[] {
    const items: Expression[] = [];
    while (this.next !== close) {
      items.push(this.expression());
      if (this.next !== close) this.#take(",");
    }
    this.#take();
    return items;
  }

  #key(): Expression {
    const start = this.#at;
    const ends: (Expression | undefined)[] = [];
    do ends.push(":]".includes(this.next) ? undefined : this.expression());
    while (this.next === ":" && this.#take());
    return (ends.length === 1 && ends[0]) || { kind: "slice", ends, text: this.#since(start) };
  }

  #unary(): Expression {
    const start = this.#at;
    if (["!", "-", "~", "...", "*"].includes(this.next)) {
      return { kind: "unary", op: this.#take(), operand: this.#unary(), text: this.#since(start) };
    }
    let object = this.#atom();
    while (["(", "[", ".", "?."].includes(this.next)) {
      let token = this.#take();
      const optional = token === "?.";
      if (optional && this.next === "[") token = this.#take();
      if (token === "(")
        object = { kind: "call", callee: object, args: this.#items(")"), text: this.#since(start) };
      else if (token === "[") {
        const key = this.#key();
        this.#take("]");
        object = { kind: "index", object, key, optional, text: this.#since(start) };
      } else
        object = { kind: "field", object, name: this.#take(), optional, text: this.#since(start) };
    }
    return object;
  }

  #atom(): Expression {
    const start = this.#at;
    const text = this.#take();
    if (text === "(" || text === "[") {
      const items = this.#items(text === "(" ? ")" : "]");
      const whole = this.#since(start);
      const isGroup = text === "(" && items.length === 1 && !whole.endsWith(",)");
      return isGroup
        ? { kind: "group", inner: items[0], text: whole }
        : { kind: "list", items, text: whole };
    }
    if (/^\d/.test(text)) return { kind: "literal", value: Number(text), text };
    if (/^["']./.test(text)) return { kind: "literal", value: text.slice(1, -1), text };
    if (CONSTANTS.has(text)) return { kind: "literal", value: CONSTANTS.get(text), text };
    if (/^[\p{ID_Start}$_]/u.test(text)) return { kind: "name", name: text, text };
    throw new SyntaxError(this.#code);
  }
}

/** The expression with which `code` begins, if one of `ends` follows it. */
export function readExpression(code: string, ends = ["", ";"]): Expression | undefined {
  const reader = new Reader(code);
  try {
    const expression = reader.expression();
    return ends.includes(reader.next) ? expression : undefined;
  } catch {
    return undefined;
  }
}

/** The test of an `if` or a loop that begins the line. */
export function testOn(code: string): Expression | undefined {
  // With two loops on a line, it cannot be told whose test is next.
  if (/\bfor\s*\(.*\bfor\s*\(/.test(code)) return undefined;
  const counting = /^\s*for\s*\([^;]*;([^;]+);/.exec(code)?.[1];
  if (counting) return readExpression(counting);
  const rest = /^\s*(?:\} *)?(?:else +)?(?:if|elif|while)\b\s*(.*)/.exec(code)?.[1] ?? "";
  return (
    readExpression(rest, [":"]) ??
    (rest.startsWith("(") ? readExpression(rest.slice(1), [")"]) : undefined)
  );
}

/** What a line returns or assigns, tests, or else is. */
export function valueOn(code: string): Expression | undefined {
  const rest = /(?:\breturn\s|^[^=(]*[^=!<>(]=(?![=>]))(.*)/.exec(code)?.[1];
  const value = testOn(code) ?? readExpression(rest ?? code);
  const total = readExpression(/^([^=(]*)\+=/.exec(code)?.[1] ?? "");
  return value && total
    ? { kind: "binary", op: "+", left: total, right: value, text: code }
    : value;
}
