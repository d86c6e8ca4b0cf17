/** Writes a value as Node's `console.log` does, so that output is the same in a browser. */
import { type Callable, Closure } from "../closure.ts";
import { preview } from "../iteration.ts";
import { className, dataProperty, kindOf } from "../kinds.ts";
import { type Box, layOut } from "./layout.ts";

interface Context {
  depth: number;
  items: number;
  width: number;
  path: object[];
  /** Objects that contain themselves. */
  circular: object[];
  /** The level of the box that was opened last. */
  latest: number;
}

const ESCAPES: Record<string, string> = {
  "\n": "n",
  "\t": "t",
  "\r": "r",
  "\b": "b",
  "\f": "f",
  "\\": "\\",
};

function quoted(text: string): string {
  const usable = (mark: string): boolean =>
    !text.includes(mark) && (mark !== "`" || !text.includes("${"));
  const mark = ["'", '"', "`"].find(usable) ?? "'";
  const escaped = text.replace(/[\p{Cc}\\']/gu, (found) => {
    if (found === "'") return mark === found ? "\\'" : found;
    return `\\${ESCAPES[found] ?? `x${found.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`}`;
  });
  return mark + escaped + mark;
}

function primitive(value: unknown, indent = 0, width = Infinity): string {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "string") return Object.is(value, -0) ? "-0" : String(value);
  if (value.length <= 16 || value.length <= width - indent - 4) return quoted(value);
  return value
    .split(/(?<=\n)/)
    .map(quoted)
    .join(` +\n${" ".repeat(indent + 2)}`);
}

function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function functionText(value: Callable): string {
  if (!Closure.constructCode(value) || Closure.callCode(value)) {
    const type = dataProperty(value, Symbol.toStringTag) ?? "Function";
    return value.name ? `[${type}: ${value.name}]` : `[${type} (anonymous)]`;
  }
  const parent = Object.getPrototypeOf(value).name;
  return `[class ${value.name || "(anonymous)"}${parent ? ` extends ${parent}` : ""}]`;
}

/** The text of an object that is more than its properties. */
function headline(value: object): string | undefined {
  if (typeof value === "function") return functionText(value as Callable);
  if (value instanceof Date) return Number.isNaN(+value) ? "Invalid Date" : value.toISOString();
  if (value instanceof RegExp || value instanceof Error) return String(value);
  if (value instanceof WeakMap || value instanceof WeakSet) {
    return `${className(value)} { <items unknown> }`;
  }
  const boxed = [Number, String, Boolean].find((type) => value instanceof type);
  return boxed && `[${boxed.name}: ${primitive(value.valueOf())}]`;
}

function listEntries(list: unknown[], context: Context): string[] {
  const entries: string[] = [];
  let index = 0;
  while (index < list.length && entries.length < context.items) {
    const start = index;
    while (index < list.length && !(index in list)) index++;
    entries.push(
      index > start ? `<${plural(index - start, "empty item")}>` : visit(list[index++], context),
    );
  }
  if (index < list.length) entries.push(`... ${plural(list.length - index, "more item")}`);
  return entries;
}

function collectionEntries(
  collection: Map<unknown, unknown> | Set<unknown>,
  context: Context,
): string[] {
  const entries: string[] = [];
  for (const [key, value] of collection.entries()) {
    if (entries.length === context.items) {
      return [...entries, `... ${plural(collection.size - entries.length, "more item")}`];
    }
    const start = collection instanceof Map ? `${visit(key, context)} => ` : "";
    entries.push(start + visit(value, context));
  }
  return entries;
}

function property(object: object, key: string | symbol, context: Context): string {
  const { value, get, set } = Object.getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
  const accessor = [get && "Getter", set && "Setter"].filter(Boolean).join("/");
  const text = accessor ? `[${accessor}]` : visit(value, context);
  if (typeof key === "symbol") return `${String(key)}: ${text}`;
  return `${/^[a-zA-Z_][a-zA-Z_0-9]*$/.test(key) ? key : quoted(key)}: ${text}`;
}

function shownKeys(value: object, isList: boolean): (string | symbol)[] {
  const symbols = Object.getOwnPropertySymbols(value).filter((key) =>
    Object.prototype.propertyIsEnumerable.call(value, key),
  );
  const names = Object.keys(value);
  const elements = isList ? names.findLastIndex((name) => /^(0|[1-9]\d*)$/.test(name)) + 1 : 0;
  return [...names.slice(elements), ...symbols];
}

/** What Node shows of a built-in whose contents are no properties. */
function contents(
  value: object,
  context: Context,
): { label: string; entries: string[] } | undefined {
  const left = preview(value);
  if (left) {
    const tag = String(dataProperty(value, Symbol.toStringTag));
    const entries = listEntries(left.items, context);
    const label = left.method === "entries" ? tag.replace("Iterator", "Entries") : tag;
    return { label: `[${label}]`, entries: entries.length > 0 ? entries : [""] };
  }
  const kind = kindOf(value);
  if (kind === "Arguments") {
    const entries = Object.keys(value).map((key) => property(value, key, context));
    return { label: "[Arguments]", entries };
  }
  if (kind !== "ArrayBuffer") return undefined;
  const { byteLength, detached } = value as ArrayBuffer;
  const bytes = detached
    ? []
    : [...new Uint8Array(value as ArrayBuffer).subarray(0, context.items)];
  const more = byteLength - bytes.length;
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(" ");
  const held = `[Uint8Contents]: <${hex}${more > 0 ? ` ... ${plural(more, "more byte")}` : ""}>`;
  return { label: kind, entries: [detached ? "(detached)" : held, `[byteLength]: ${byteLength}`] };
}

function visitObject(value: object, context: Context): string {
  const level = context.path.length;
  context.path.push(value);
  const inside = contents(value, context);
  context.path.pop();
  if (inside) {
    const { label, entries } = inside;
    const { width } = context;
    return layOut({
      open: `${label} {`,
      close: "}",
      entries,
      indent: 2 * level,
      width,
      deep: false,
    });
  }
  const name = className(value) ?? "[Object: null prototype]";
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
  const list = isList ? (value as unknown[]) : undefined;
  const collection = /^(Map|Set)$/.test(kindOf(value)) ? (value as Set<unknown>) : undefined;
  const size = list?.length ?? collection?.size;
  const keys = shownKeys(value, isList || value instanceof String);
  const head = headline(value);
  if (head && keys.length === 0) return head;
  if (level > context.depth && (size || keys.length > 0))
    return name[0] === "[" ? name : `[${name}]`;

  context.path.push(value);
  if (size || keys.length > 0) context.latest = level;
  const items = list
    ? listEntries(list, context)
    : collection
      ? collectionEntries(collection, context)
      : [];
  const entries = [...items, ...keys.map((key) => property(value, key, context))];
  context.path.pop();

  const tag = dataProperty(value, Symbol.toStringTag) ?? name;
  const isOrdinary = !head && tag === name && name === (list ? "Array" : "Object");
  const label = isOrdinary
    ? ""
    : `${head ?? name}${size === undefined ? "" : `(${size})`} ${tag === name ? "" : `[${tag}] `}`;
  const reference = context.circular.indexOf(value) + 1;
  const box: Box = {
    open: `${reference ? `<ref *${reference}> ` : ""}${label}${list ? "[" : "{"}`,
    close: list ? "]" : "}",
    entries,
    indent: 2 * level,
    width: context.width,
    deep: context.latest - level >= 3,
    list: list && {
      numeric: entries.every((_, i) => typeof list[i] === "number" || typeof list[i] === "bigint"),
      cutShort: items.length > context.items,
    },
  };
  return layOut(box);
}

function visit(value: unknown, context: Context): string {
  if (Object(value) !== value) return primitive(value, 2 * context.path.length, context.width);
  const { path, circular } = context;
  const custom = dataProperty(value as object, Symbol.for("nodejs.util.inspect.custom"));
  if (typeof custom === "function" && !Object.hasOwn(value as object, "constructor")) {
    const depth = context.depth - path.length;
    const options = { depth, stylize: (text: string): string => text };
    const shown = custom.call(value, depth, options, (inner: unknown) => inspect(inner, depth));
    if (typeof shown === "string") return shown.replaceAll("\n", `\n${"  ".repeat(path.length)}`);
    if (shown !== value) return visit(shown, context);
  }
  if (!path.includes(value as object)) return visitObject(value as object, context);
  if (!circular.includes(value as object)) circular.push(value as object);
  return `[Circular *${circular.indexOf(value as object) + 1}]`;
}

export function inspect(value: unknown, depth = 2, { items = 100, width = 80 } = {}): string {
  return visit(value, { depth, items, width, path: [], circular: [], latest: 0 });
}
