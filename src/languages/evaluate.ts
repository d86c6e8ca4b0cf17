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

const ARITHMETIC: Record<string, (a: number, b: number) => number | boolean> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "//": (a, b) => Math.floor(a / b),
  "%": (a, b) => a % b,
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
      case "unary": {
        const operand =
          expression.op === "-" ? this.value(expression.operand) : this.truth(expression.operand);
        if (expression.op === "-") return typeof operand === "number" ? -operand : UNKNOWN;
        return operand === undefined ? UNKNOWN : !operand;
      }
      case "binary":
        return this.#binary(expression);
      case "call":
        return this.#call(expression);
      default: {
        const object = this.value(expression.object);
        if (expression.optional && (object === null || object === undefined)) return undefined;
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
    if (typeof a !== "number" || typeof b !== "number" || (op === "%" && (a < 0 || b <= 0)))
      return UNKNOWN;
    return ARITHMETIC[op](a, b);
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
