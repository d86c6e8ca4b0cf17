import type { JSX } from "preact";
import type { PictureProps } from "../../../debugger/puzzle.ts";
import { rowsOf } from "../../../explain/grids.ts";
import { isContainer, kindOf, placesOf, valueAt } from "../../../explain/values.ts";
import { bodyOf, indicesOf, type Loop, loopsAround, mentions } from "../../../languages/lines.ts";
import { rootOf } from "../../../runtime/explanation.ts";
import { obtain } from "../../../runtime/obtain.ts";
import type { Value, Variables } from "../../../runtime/value.ts";
import { LeftChanged } from "../LeftChanged.tsx";
import { type Subject, searchScope } from "../subject.ts";
import { Drawing } from "./Drawing.tsx";
import "./state.css";

const MOST_PARTS = 10;
/** A table of steps says nothing of where the search is. */
const DIRECTIONS = /^(d[xyrc]|dirs|directions|deltas|offsets)$/i;

export interface Part {
  /** All the names of one object. */
  names: string[];
  value: Value;
  role: "input" | "working" | "answers";
  /** By index: the variables that point there. */
  pointers: Map<number, string[]>;
}

function searchLines({ lines, search }: Subject): string[] {
  const bodies = lines.flatMap((code, index) =>
    /[{:]$|=>$/.test(code) && search.some((name) => mentions(code, name))
      ? bodyOf(lines, index + 1)
      : [],
  );
  return bodies.length > 0 ? bodies : lines;
}

const loopsByLines = new WeakMap<string[], Loop[]>();

function loopsIn(lines: string[]): Loop[] {
  return obtain(loopsByLines, lines, () => lines.flatMap((code) => loopsAround([code], 1)));
}

function pointersInto(lines: string[], names: string[], scope: Variables): Part["pointers"] {
  const direct = names.flatMap((name) =>
    lines.flatMap((code) => indicesOf(code, name).map(([index]) => index)),
  );
  const slices = names.flatMap((name) =>
    lines.flatMap((code) => code.split(`${name}.slice(`)[1]?.split(")")[0].split(",") ?? []),
  );
  const indices = [...direct.flatMap((index) => index.split(":")), ...slices].map((index) =>
    index.replace(/ *\+ *1$/, "").trim(),
  );
  const starts = loopsIn(lines)
    .filter(({ variable }) => indices.includes(variable))
    .map((loop) =>
      "from" in loop ? loop.from.trim() : (/^range\((\w+),/.exec(loop.over)?.[1] ?? ""),
    );
  const pointers = [...new Set([...starts, ...indices])].filter(
    (name) => Object.hasOwn(scope, name) && typeof scope[name] === "number",
  );
  return Map.groupBy(pointers, (name) => scope[name] as number);
}

/** What is worth drawing: the input that the search reads, its working state, and its answers. */
export function partsOf(subject: Subject, scope: Variables, lines: string[]): Part[] {
  const { state, answers, memos, board, search } = subject;
  const visible = Object.entries(scope).flatMap(([name, value]) =>
    name === "this" || name === "self" ? placesOf({ [name]: value }) : [[name, value] as const],
  );
  const known = [...state, ...answers, ...memos];
  const isRead = (name: string, value: Value): boolean =>
    search.length === 0 ||
    (lines.some((code) => mentions(code, name)) &&
      (isContainer(value) ||
        (typeof value === "string" &&
          lines.some((code) => code.includes(`${name}[`) || code.includes(`${name}.slice`)))));
  const inputs = visible
    .filter(
      ([name, value]) =>
        kindOf(value) !== "opaque" &&
        !known.includes(name) &&
        !DIRECTIONS.test(name) &&
        isRead(name, value),
    )
    .map(([name]) => name);
  const cursors = loopsIn(lines).map(({ variable }) => variable);
  const groups: [string[], Part["role"]][] = [
    [inputs, "input"],
    [[...state, ...(state.every((place) => place === board) ? cursors : [])], "working"],
    [memos, "input"],
    [answers, "answers"],
  ];

  const parts: Part[] = [];
  for (const [places, role] of groups) {
    for (const place of places.filter((one) => Object.hasOwn(scope, rootOf(one)))) {
      const value = valueAt(scope, place);
      const twin = isContainer(value) ? parts.find((part) => part.value === value) : undefined;
      if (!twin) parts.push({ names: [place], value, role, pointers: new Map() });
      else if (!twin.names.includes(place))
        Object.assign(twin, { names: [...twin.names, place], role });
    }
  }
  const drawn = parts.filter(({ names }) => !board || !names.includes(board));
  for (const part of drawn) {
    const isSequence = isContainer(part.value) || typeof part.value === "string";
    if (isSequence && !rowsOf(part.value)) part.pointers = pointersInto(lines, part.names, scope);
  }
  const pointed = drawn
    .filter(({ value }) => Array.isArray(value) || typeof value === "string")
    .flatMap(({ pointers, value }) =>
      [...pointers].flatMap(([at, names]) =>
        at >= 0 && at < (value as string).length ? names : [],
      ),
    );
  return drawn
    .filter(({ names }) => subject.shown.includes(names[0]) || !pointed.includes(names[0]))
    .slice(-MOST_PARTS);
}

const linesBySubject = new WeakMap<Subject, string[]>();

export function State({ subject, view, frame }: PictureProps & { subject: Subject }): JSX.Element {
  const lines = obtain(linesBySubject, subject, searchLines);
  const scope = searchScope(subject, view, frame);
  const parts = partsOf(subject, scope, lines);
  return (
    <div class="state">
      <dl>
        {parts.map((part) => (
          <div key={part.names[0]} data-role={part.role}>
            <dt
              title={part.names.length > 1 ? "These are names for one object" : undefined}
              data-joined={part.names.length > 1}
            >
              {part.names.join(" ≡ ")}
            </dt>
            <dd>
              <Drawing {...{ part, parts, scope, subject }} />
            </dd>
          </div>
        ))}
      </dl>
      <LeftChanged subject={subject} view={view} />
    </div>
  );
}
