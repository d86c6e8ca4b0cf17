/** The text after `#` in a debugger's address. Links are stored data: keys only ever get added. */

import { COMPARISONS } from "../runtime/execution.ts";
import type { Breakpoint } from "../runtime/move.ts";
import { cannotUse } from "./cannotUse.ts";
import { readNumber } from "./panels/timeline/readNumber.ts";
import type { Params, Setup } from "./puzzle.ts";
import type { Session } from "./session.ts";

export const DEFAULT_PROGRAM = "knight";

/** `13`, `13@5` for the fifth hit, or `13:move>=20`. */
const LINE = /^(\d+)(?:@([1-9]\d*))?(?::([\p{ID_Continue}$]+)([=!<>]+)(-?[\d.]+(?:e[+-]?\d+)?))?$/u;

export interface Link {
  program: string;
  params: Params;
}

/** The keys that start with `prefix`, without it. */
export function readLink(hash: string, prefix = ""): Link {
  const params: Params = {};
  for (const [typed, value] of new URLSearchParams(hash.replace(/^#/, ""))) {
    const key = typed.trim().toLowerCase();
    if (key.startsWith(prefix)) params[key.slice(prefix.length)] = value.trim();
  }
  return { program: params.program?.toLowerCase() || DEFAULT_PROGRAM, params };
}

function readBreak(text: string, { listing }: Setup): Breakpoint | string {
  const [, line, nth, variable, sign, number] = LINE.exec(text) ?? [];
  const is = COMPARISONS.find((comparison) => comparison === sign);
  const value = Number(number);
  if (!line || (variable && !(is && Number.isFinite(value)))) {
    return cannotUse("break", text, "it must be like 5, 5@3 or 5:move>=20");
  }
  if (!listing.lines[Number(line) - 1]?.stops) {
    return cannotUse("break", text, `the program never stops on line ${line}`);
  }
  return {
    kind: "line",
    line: Number(line),
    ...(nth && { nth: Number(nth) }),
    ...(variable && is && { when: { variable, is, value } }),
  };
}

function readWatch(text: string, setup: Setup): Breakpoint | string {
  const [, x, y] = /^\(?(\d+),(\d+)\)?$/.exec(text) ?? [];
  const square = { x: Number(x), y: Number(y) };
  const when = x === undefined ? undefined : setup.touches?.(square);
  return when
    ? { kind: "watch", square, when }
    : cannotUse("watch", text, "it must be a square of the board, like 2,1");
}

export interface Bookmark {
  /** `Infinity` for `step=end`. */
  step: number;
  breakpoints: Breakpoint[];
  problems: string[];
}

/** Where in a run a link points. Whatever cannot be used is left out, and named in `problems`. */
export function readBookmark(params: Params, setup: Setup): Bookmark {
  const items = (key: string, separator: string): string[] =>
    (params[key] ?? "").replace(/\s/g, "").split(separator).filter(Boolean);
  const read = [
    ...items("break", ",").map((text) => readBreak(text, setup)),
    ...items("watch", ";").map((text) => readWatch(text, setup)),
  ];
  const problems = read.filter((item) => typeof item === "string");
  const typed = params.step || "0";
  const step = typed.toLowerCase() === "end" ? Infinity : readNumber(typed, "step", 0);
  if (typeof step === "string") {
    problems.push(cannotUse("step", typed, "it must be a whole number from 0 up, or end"));
  }
  const breakpoints = read.filter((item) => typeof item !== "string");
  return { step: typeof step === "string" ? 0 : step, breakpoints, problems };
}

export type Linked = Pick<Session, "setup" | "breakpoints"> & { view: { step: number } };

/** `key=value&…` for all that the reader sees, with `prefix` before each key. */
export function writeLink({ setup, view, breakpoints }: Linked, prefix = ""): string {
  const breaks: string[] = [];
  const watches: string[] = [];
  for (const breakpoint of breakpoints) {
    if (breakpoint.kind === "watch") watches.push(`${breakpoint.square.x},${breakpoint.square.y}`);
    else {
      const { line, nth, when } = breakpoint;
      const condition = when ? `:${when.variable}${when.is}${when.value}` : "";
      breaks.push(`${line}${nth ? `@${nth}` : ""}${condition}`);
    }
  }
  const keys = {
    program: setup.run.program,
    ...setup.params,
    step: String(view.step),
    break: breaks.join(),
    watch: watches.join(";"),
  };
  const spell = (value: string): string =>
    encodeURIComponent(value).replace(/%(2C|3A|3B|3D|40)/g, (code) => decodeURIComponent(code));
  return Object.entries(keys)
    .flatMap(([key, value]) => (value ? `${prefix}${key}=${spell(value)}` : []))
    .join("&");
}
