/** A built-in program's twin is a script already. To be edited it only needs the reader's options. */
import { pythonName } from "../pythonName.ts";

const INPUT = /^# region input\n.*?^# endregion\n/ms;
const MARKER = /^# (end)?region.*\n| *# \+$/gm;

function literal(value: unknown, indent = ""): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (!Array.isArray(value)) return pythonName(String(value));
  const items = value.map((item) => literal(item, `${indent}    `));
  if (!value.some(Array.isArray)) return `[${items.join(", ")}]`;
  return `[\n${items.map((item) => `${indent}    ${item},\n`).join("")}${indent}]`;
}

export function asScript(program: string, input: object): string {
  const options = Object.entries(input).map(
    ([key, value]) => `${pythonName(key)} = ${literal(value)}\n`,
  );
  return program
    .replaceAll("\r\n", "\n")
    .replace(INPUT, () => `# The options that you chose.\n${options.join("")}`)
    .replace(MARKER, "");
}
