/** Works out an expression from described values. Where that could be wrong, it gives `UNKNOWN`. */
import { entriesOf, isComposite, sameValue, type Value, type Variables } from "../runtime/value.ts";
import { COMPARISONS, type Expression } from "./expression.ts";
import type { LanguageId } from "./ids.ts";

export const UNKNOWN = Symbol("unknown");
export type Result = Value | typeof UNKNOWN;

const LONGEST_RANGE = 200;
const LONGEST_STRING = 2_000;
const isPlain = (value: Result): value is Exclude<Value, object> =>
  value !== UNKNOWN && (typeof value !== "object" || value === null);

function sizeOf(value: Result): number | typeof UNKNOWN {
  if (typeof value === "string")
    return value.length < LONGEST_STRING && /^[^\ud800-\udfff]*$/.test(value)
      ? value.length
      : UNKNOWN;
  if (Array.isArray(value)) return value.length;
  if (
    value === UNKNOWN ||
    !isComposite(value) ||
    value.kind === "opaque" ||
    value.kind === "object"
  )
    return UNKNOWN;
  return value.entries.length + value.more;
}

/** What a loop over the value would go through. */
export function membersOf(value: Result): Value[] | undefined {
  if (typeof value === "string") return [...value];
  if (Array.isArray(value)) return value;
  const isListed =
    value !== UNKNOWN &&
    isComposite(value) &&
    value.more === 0 &&
    ["list", "tuple", "set"].includes(value.kind);
  return isListed ? value.entries.map(([, item]) => item) : undefined;
}

const ON_BITS = /^([|^&]|<<|>>)$/;
const ARITHMETIC: Record<string, (a: number, b: number) => number | boolean> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "**": (a, b) => a ** b,
  "/": (a, b) => a / b,
  "//": (a, b) => Math.floor(a / b),
  "%": (a, b) => a % b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "&": (a, b) => a & b,
  "<<": (a, b) => a * 2 ** b,
  ">>": (a, b) => a >> b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

export class Evaluator {
  readonly #scope: Variables;
  readonly #isPython: boolean;

  constructor(scope: Variables, language: LanguageId) {
    this.#scope = scope;
    this.#isPython = language === "python";
  }

  truth(expression: Expression): boolean | undefined {
    const value = this.value(expression);
    if (value === UNKNOWN) return undefined;
    if (isPlain(value) || !this.#isPython) return !!value;
    const size = sizeOf(value);
    if (size !== UNKNOWN) return size > 0;
    return isComposite(value) && value.kind === "object" && /Node$/.test(value.label)
      ? true
      : undefined;
  }

  value(expression: Expression): Result {
    switch (expression.kind) {
      case "literal":
        return expression.value;
      case "name":
        return Object.hasOwn(this.#scope, expression.name) ? this.#scope[expression.name] : UNKNOWN;
      case "group":
        return this.value(expression.inner);
      case "list": {
        const items = expression.items.map((item) => this.value(item));
        return items.includes(UNKNOWN) ? UNKNOWN : (items as Value[]);
      }
      case "slice":
        return UNKNOWN;
      case "unary": {
        const { op, operand } = expression;
        const isNot = op === "!" || op === "not";
        const value = isNot ? this.truth(operand) : this.value(operand);
        if (isNot) return value === undefined ? UNKNOWN : !value;
        return typeof value !== "number" ? UNKNOWN : op === "-" ? 0 - value : -1 - value;
      }
      case "binary":
        return this.#binary(expression);
      case "call":
        return this.#call(expression);
      default: {
        const object = this.value(expression.object);
        if (expression.optional && (object === null || object === undefined)) return undefined;
        if (expression.kind === "index" && expression.key.kind === "slice")
          return this.#slice(object, expression.key.ends);
        if (expression.kind === "index") return this.#item(object, this.value(expression.key));
        const isSize = expression.name === "length" || expression.name === "size";
        return isSize && sizeOf(object) !== UNKNOWN
          ? sizeOf(object)
          : this.#field(object, expression.name);
      }
    }
  }

  #field(object: Result, name: string): Result {
    if (
      object === UNKNOWN ||
      !isComposite(object) ||
      (object.kind !== "object" && object.kind !== "map")
    )
      return UNKNOWN;
    const entry = object.entries.find(([key]) => key === name);
    if (entry) return isComposite(entry[1]) && entry[1].kind === "opaque" ? UNKNOWN : entry[1];
    return object.label === "Object" && object.more === 0 && !(name in {}) ? undefined : UNKNOWN;
  }

  #item(object: Result, key: Result): Result {
    if (!isPlain(key)) return UNKNOWN;
    const items = sizeOf(object) === UNKNOWN ? undefined : membersOf(object);
    if (!items) return this.#field(object, String(key));
    if (typeof key !== "number") return UNKNOWN;
    if (!this.#isPython) return items[key];
    return key >= -items.length && key < items.length ? items.at(key) : UNKNOWN;
  }

  #slice(object: Result, ends: (Expression | undefined)[]): Result {
    const numbers = ends.map((end) => end && this.value(end));
    const isKnown =
      ends.length < 3 && numbers.every((end) => end === undefined || typeof end === "number");
    return isKnown && typeof object === "string" && sizeOf(object) !== UNKNOWN
      ? object.slice(...numbers)
      : UNKNOWN;
  }

  #holds(container: Result, item: Result): Result {
    if (container === UNKNOWN || item === UNKNOWN) return UNKNOWN;
    if (typeof container === "string")
      return typeof item === "string" ? container.includes(item) : UNKNOWN;
    const members = membersOf(container);
    if (members && isPlain(item)) return members.every(isPlain) ? members.includes(item) : UNKNOWN;
    if (members) {
      const parts = membersOf(item);
      return this.#isPython && parts?.every(isPlain)
        ? members.some((one) => sameValue(membersOf(one), parts))
        : UNKNOWN;
    }
    const isKeyed =
      isComposite(container) &&
      container.more === 0 &&
      (container.kind === "map" || container.label === "Object");
    if (!isKeyed || !isPlain(item)) return UNKNOWN;
    const keys = entriesOf(container).map(([key]) => key);
    return keys.some((key) => /^["']/.test(key)) ? UNKNOWN : keys.includes(String(item));
  }

  #binary({ op, left, right }: Extract<Expression, { kind: "binary" }>): Result {
    if (["||", "or", "&&", "and"].includes(op)) {
      const first = this.truth(left);
      if (first === undefined) return UNKNOWN;
      return this.value(first === (op === "||" || op === "or") ? left : right);
    }
    if (COMPARISONS.includes(op) && left.kind === "binary" && COMPARISONS.includes(left.op)) {
      if (!this.#isPython) return UNKNOWN;
      const first = this.value(left);
      return first === true
        ? this.#binary({ kind: "binary", text: "", op, left: left.right, right })
        : first;
    }
    // In JavaScript, `a & b == c` is `a & (b == c)`.
    const isOnBits = (side: Expression): boolean =>
      side.kind === "binary" && /^[|^&]$/.test(side.op);
    if (!this.#isPython && COMPARISONS.includes(op) && [left, right].some(isOnBits)) return UNKNOWN;
    const [a, b]: Result[] = [this.value(left), this.value(right)];
    if (a === UNKNOWN || b === UNKNOWN) return UNKNOWN;
    if (op.endsWith("in")) {
      const holds = this.#isPython || !membersOf(b) ? this.#holds(b, a) : UNKNOWN;
      return holds === UNKNOWN ? holds : holds === (op === "in");
    }
    if (/^(=|!|is)/.test(op)) {
      const isNothing = (value: Value): boolean => value === null || value === undefined;
      const isAlike = isPlain(a) && typeof a === typeof b;
      if (
        !isAlike &&
        !isNothing(a) &&
        !isNothing(b) &&
        !(op.length === 3 && (isPlain(a) || isPlain(b)))
      )
        return UNKNOWN;
      const equal = a === b || (op.length === 2 && isNothing(a) && isNothing(b));
      return equal === !/!|not/.test(op);
    }
    if (op === "+" && typeof a === "string" && typeof b === "string") return a + b;
    if (
      typeof a !== "number" ||
      typeof b !== "number" ||
      ((op === "%" || op === "**") && (a < 0 || b <= 0))
    )
      return UNKNOWN;
    const result = ARITHMETIC[op](a, b);
    // Our languages agree on bits only within 32 of them.
    const fits = (value: unknown): boolean => value === (Number(value) | 0);
    const differs = ![a, b, result].every(fits) || (op.length === 2 && (b < 0 || b > 31));
    return ON_BITS.test(op) && differs ? UNKNOWN : result;
  }

  #call({ callee, args }: Extract<Expression, { kind: "call" }>): Result {
    const values = args.map((arg) => this.value(arg));
    if (
      callee.kind === "field" &&
      (callee.name === "has" || callee.name === "includes") &&
      args.length === 1
    ) {
      return this.#holds(this.value(callee.object), values[0]);
    }
    if (callee.kind === "field" && callee.name === "slice")
      return this.#slice(this.value(callee.object), args);
    const name = this.#isPython ? callee.text : /^Math\.(.*)/.exec(callee.text)?.[1];
    if (!name || Object.hasOwn(this.#scope, callee.text)) return UNKNOWN;
    if (name === "len") return sizeOf(values[0]);
    if (name === "enumerate" && values.length === 1)
      return membersOf(values[0])?.map((item, index) => [index, item]) ?? UNKNOWN;
    if (!values.every((value) => typeof value === "number")) return UNKNOWN;
    if (name === "abs" || name === "floor") return Math[name](values[0]);
    if (name === "min" || name === "max") return Math[name](...values);
    if (name !== "range") return UNKNOWN;
    const [from, to, by = 1] = values.length === 1 ? [0, values[0]] : values;
    const length = Math.max(0, Math.ceil((to - from) / by));
    return length <= LONGEST_RANGE
      ? Array.from({ length }, (_, index) => from + index * by)
      : UNKNOWN;
  }
}
