import { inspect } from "./inspect.ts";
import { elapsed, realm, write } from "./realm.ts";
import { table } from "./table.ts";

function numeric(value: unknown, convert: (value: never) => number): string {
  if (typeof value === "bigint") return inspect(value);
  return typeof value === "symbol" ? "NaN" : inspect(convert(value as never));
}

function asString(value: unknown): string {
  if (typeof value === "number" || typeof value === "bigint") return inspect(value);
  if (typeof value !== "object" || value === null) return String(value);
  const isBuiltIn = /\[native code\]/.test(String(value.toString ?? Object));
  return isBuiltIn ? inspect(value, 0) : String(value);
}

const PLACEHOLDERS: Record<string, (value: unknown) => string> = {
  s: asString,
  d: (value) => numeric(value, Number),
  i: (value) => numeric(value, (text) => Number.parseInt(text, 10)),
  f: (value) => numeric(value, Number.parseFloat),
  j: (value) => String(JSON.stringify(value)),
  o: (value) => inspect(value, 4),
  O: (value) => inspect(value),
  c: () => "",
};

function format(args: unknown[]): string {
  const [first, ...rest] = args;
  const filled =
    typeof first === "string" && rest.length > 0
      ? first.replace(/%([sdifjoOc%])/g, (whole, letter: string) => {
          if (letter === "%") return letter;
          return rest.length > 0 ? PLACEHOLDERS[letter](rest.shift()) : whole;
        })
      : first;
  const values = args.length > 0 ? [filled, ...rest] : [];
  return values.map((value) => (typeof value === "string" ? value : inspect(value))).join(" ");
}

function print(text: string, stream?: "stderr"): void {
  const { indent } = realm();
  write(`${indent ? indent + text.replaceAll("\n", `\n${indent}`) : text}\n`, stream);
}

function log(...args: unknown[]): void {
  print(format(args));
}

function error(...args: unknown[]): void {
  print(format(args), "stderr");
}

function group(...args: unknown[]): void {
  if (args.length > 0) log(...args);
  realm().indent += "  ";
}

function timeLog(label: unknown = "default", ...args: unknown[]): void {
  const start = realm().timers.get(String(label));
  if (start !== undefined) log("%s: %sms", label, Number((elapsed() - start).toFixed(3)), ...args);
}

/** Node's `console`, writing to the run's own output. */
export const output = {
  log,
  info: log,
  debug: log,
  error,
  warn: error,
  group,
  groupCollapsed: group,
  timeLog,
  clear(): void {},
  groupEnd(): void {
    realm().indent = realm().indent.slice(2);
  },
  trace(...args: unknown[]): void {
    error(`Trace: ${format(args)}`);
  },
  dir(value: unknown, { depth = 2 }: { depth?: number | null } = {}): void {
    print(inspect(value, depth ?? Infinity));
  },
  table(rows: unknown, columns?: string[]): void {
    print(typeof rows === "object" && rows ? table(rows, columns) : format([rows]));
  },
  assert(holds: unknown, ...args: unknown[]): void {
    if (!holds) error(args.length > 0 ? `Assertion failed: ${format(args)}` : "Assertion failed");
  },
  count(label: unknown = "default"): void {
    const { counts } = realm();
    const count = (counts.get(String(label)) ?? 0) + 1;
    counts.set(String(label), count);
    print(`${label}: ${count}`);
  },
  countReset(label: unknown = "default"): void {
    realm().counts.delete(String(label));
  },
  time(label: unknown = "default"): void {
    realm().timers.set(String(label), elapsed());
  },
  timeEnd(label: unknown = "default"): void {
    timeLog(label);
    realm().timers.delete(String(label));
  },
};
