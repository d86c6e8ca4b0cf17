/** The text after `#` in a debugger's address. Links are stored data: keys only ever get added. */

import { isInScope } from "../languages/listing.ts";
import { COMPARISONS } from "../runtime/execution.ts";
import type { Breakpoint } from "../runtime/move.ts";
import { readNumber } from "../text/readNumber.ts";
import { ARRANGEMENT_KEYS } from "./arrangement.ts";
import { cannotUse } from "./cannotUse.ts";
import type { Params, Setup } from "./puzzle.ts";
import type { Bookmark, Session } from "./session.ts";

export const DEFAULT_PROGRAM = "knight";

/** `13`, `13@5` for the fifth hit, or `13:move>=20`. */
const LINE = /^(\d+)(?:@([1-9]\d*))?(?::([\p{ID_Continue}$]+)([=!<>]+)(-?[\d.]+(?:e[+-]?\d+)?))?$/u;

export interface Link {
  program: string;
  params: Params;
}

/** What mail, chat and Markdown stick on the end of a link: a tracker's query, or punctuation. */
function withoutTail(hash: string): string {
  let text = hash.replace(/\?\w+=[^?]*$/, "");
  const closesNothing = (open: string, close: string): boolean =>
    text.endsWith(close) && text.split(close).length > text.split(open).length;
  // A grid or a position may end in the dots of its blanks.
  const endsInBlank = (): boolean => /\b(grid|position)=[^&]*\.$/i.test(text);
  const isStray = (): boolean =>
    closesNothing("(", ")") ||
    closesNothing("<", ">") ||
    (/["'!?*.,;:]$/.test(text) && !endsInBlank());
  while (isStray()) text = text.slice(0, -1);
  return text;
}

/** The keys that start with `prefix`, without it. */
export function readLink(hash: string, prefix = ""): Link {
  const params: Params = {};
  const unescaped = hash.replace(/^#/, "").replace(/%(2[2789]|3[CE])/gi, decodeURIComponent);
  for (const [typed, value] of new URLSearchParams(withoutTail(unescaped))) {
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
  if (variable && !isInScope(listing, variable, Number(line))) {
    return cannotUse("break", text, `there is no variable called ${variable} on line ${line}`);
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
  const when = x === undefined ? undefined : setup.board.touches?.(square);
  return when
    ? { kind: "watch", square, when }
    : cannotUse("watch", text, "it must be a square of the board, like 2,1");
}

function readStep(key: string, typed: string): number | string {
  const step = typed.toLowerCase() === "end" ? Infinity : readNumber(typed || "0", "step", 0);
  if (typeof step === "number") return step;
  return cannotUse(key, typed, "it must be a whole number from 0 up, or end");
}

/** Where in a run a link points. Whatever cannot be used is left out, and named in `problems`. */
export function readBookmark(params: Params, setup: Setup): Bookmark & { problems: string[] } {
  const items = (key: string, separator: string): string[] =>
    (params[key] ?? "").replace(/\s/g, "").split(separator).filter(Boolean);
  const points = [
    ...items("break", ",").map((text) => readBreak(text, setup)),
    ...items("watch", ";").map((text) => readWatch(text, setup)),
  ];
  const steps = ["step", "seen"].map((key) => readStep(key, params[key] ?? ""));
  const [step, seen] = steps.map((read) => (typeof read === "number" ? read : 0));
  return {
    step,
    seen,
    breakpoints: points.filter((item) => typeof item !== "string"),
    arrangement: Object.fromEntries(
      ARRANGEMENT_KEYS.map((key) => [key, params[key]?.toLowerCase()]),
    ),
    problems: [...points, ...steps].filter((item) => typeof item === "string"),
  };
}

type Marked = Pick<Session, "breakpoints" | "arrangement"> & {
  view: { step: number };
  furthest: { step: number; complete: boolean };
};

/** The keys that `readBookmark` reads. */
export function bookmarkKeys({ view, furthest, breakpoints, arrangement }: Marked): Params {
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
  const seen = furthest.complete ? "end" : String(furthest.step);
  return {
    seen: furthest.step > view.step ? seen : "",
    ...arrangement,
    step: String(view.step),
    break: breaks.join(),
    watch: watches.join(";"),
  };
}

/** `key=value&…` for the keys that have a value, with `prefix` before each. */
export function spellKeys(keys: Params, prefix = ""): string {
  const spell = (value: string): string =>
    encodeURIComponent(value).replace(/%(2C|3A|3B|3D|40)/g, (code) => decodeURIComponent(code));
  return Object.entries(keys)
    .flatMap(([key, value]) => (value ? `${prefix}${key}=${spell(value)}` : []))
    .join("&");
}

/** The keys for all that the reader sees. */
export function writeLink(session: Marked & Pick<Session, "setup">, prefix = ""): string {
  const { run, params } = session.setup;
  const program = params.code ? "" : run.program;
  return spellKeys({ program, ...params, ...bookmarkKeys(session) }, prefix);
}
