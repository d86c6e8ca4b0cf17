/** A built-in program's twin is a script already. To be edited it needs the reader's options. */
import { pythonName } from "../pythonName.ts";
import { layOut } from "../script.ts";

/** The sample, and any comment on the file before it. */
const INPUT = /^.*?# region input\n.*?# endregion\n\n/s;
const LISTING = /^# region listing\n(.*?)\n# endregion\n+/ms;
const MARKER = /^# (end)?region.*\n| *# \+$/gm;

function literal(value: unknown, indent = ""): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (!Array.isArray(value)) return pythonName(String(value));
  const items = value.map((item) => literal(item, `${indent}    `));
  if (!value.some(Array.isArray)) return `[${items.join(", ")}]`;
  return `[\n${items.map((item) => `${indent}    ${item},\n`).join("")}${indent}]`;
}

export function asScript(program: string, input: object): string {
  const text = program.replaceAll("\r\n", "\n");
  return layOut({
    listing: (LISTING.exec(text) as string[])[1].replace(MARKER, ""),
    options: Object.entries(input).map(([key, value]) => [pythonName(key), literal(value)]),
    rest: text.replace(LISTING, "").replace(INPUT, "").replace(MARKER, ""),
    declare: (name, value) => `${name} = ${value}`,
    gap: "\n\n\n",
  });
}
