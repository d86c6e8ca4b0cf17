/** Findings about one thing that stands where the reader meant two. */

import { assigns, bodyOf, loopsAround, mentions } from "../../languages/lines.ts";
import type { Finding } from "../../runtime/explanation.ts";
import { obtain } from "../../runtime/obtain.ts";
import { entriesOf, sameValue, type Value } from "../../runtime/value.ts";
import { changesBetween } from "../changes.ts";
import type { Pass } from "../rehearsal.ts";

import { brief, isContainer, itemAt, itemsOf, kindOf, placesOf, valueAt } from "../values.ts";
import type { Evidence } from "./evidence.ts";

const partsOf = (value: Value): Value[] =>
  entriesOf(value)
    .map(([, item]) => item)
    .filter(isContainer);

export function notCopied({
  effects,
  source,
  marks,
  solutions,
  state,
}: Evidence): Finding | undefined {
  const marked = new Set(marks.made.map(({ place }) => place));
  const stores = effects.filter(
    ({ place, shared, changes }) => shared && !marked.has(place) && isContainer(changes[0].after),
  );
  for (const { pass, place, changes } of [
    ...Map.groupBy(stores, ({ pass }) => pass.stop).values(),
  ].flatMap((group) => group.slice(0, 3))) {
    const [{ key, after: item, op }] = changes;
    const isAnswer =
      solutions.some(({ places }) => places.includes(place)) || !state.includes(place);
    if (!isAnswer || (op !== "add" && key.length > 0)) continue;
    const held = new Set([item, ...partsOf(item)]);
    const [working, value] =
      placesOf(pass.after ?? {})
        .concat(Object.entries(pass.after ?? {}))
        .find(
          ([name, value]) =>
            name !== place &&
            !place.startsWith(`${name}.`) &&
            state.includes(name) &&
            (held.has(value) || partsOf(value).some((part) => held.has(part))),
        ) ?? [];
    if (!working) continue;
    const stored = (scope: Pass["after"]): Value => key.reduce(itemAt, valueAt(scope ?? {}, place));
    const spoiler = effects.find(
      (later) =>
        later.pass.step > pass.step &&
        later.pass.stop !== pass.stop &&
        later.place === working &&
        stored(later.pass.before) !== undefined &&
        !sameValue(stored(later.pass.before), stored(later.pass.after)),
    );
    if (!spoiler) continue;
    const line = source.lineOf(pass.stop);
    const what = held.has(value)
      ? `\`${working}\` itself in \`${place}\`, not a copy`
      : `a copy of \`${working}\` in \`${place}\`, but the copy shares what is inside it`;
    const next = spoiler.pass.node.passes.find(({ step }) => step > spoiler.pass.step);
    return {
      kind: "not-copied",
      line,
      step: next?.step ?? spoiler.pass.step + 1,
      text: `Line ${line} stores ${what}. When line ${source.lineOf(spoiler.pass.stop)} changes \`${working}\`, the stored answer changes with it. ${held.has(value) ? "Store a copy." : "Copy each row too."}`,
    };
  }
  return undefined;
}

export function sharedRows({ nodes, effects, source }: Evidence): Finding | undefined {
  const scope = nodes.find(({ entry }) => entry)?.entry ?? {};
  for (const [place, value] of placesOf(scope)) {
    const rows = itemsOf(value)?.filter((row) => ["list", "set"].includes(kindOf(row))) ?? [];
    if (new Set(rows).size === rows.length) continue;
    const write = effects.find(
      (effect) => effect.place === place && effect.changes[0].key.length > 1,
    );
    const filler = nodes
      .slice(0, 60)
      .findLast(
        ({ entry, exit }) =>
          entry &&
          exit &&
          changesBetween(entry, exit.scope).some(
            (change) => change.place === place && change.key.length > 1,
          ),
      );
    const step = write ? write.pass.step + 1 + write.pass.inner.length : filler?.exit?.step;
    if (step === undefined) continue;
    const makesRows = (code: string): boolean =>
      /\.fill\(\s*(\[|(new )?(Array|Set)|[a-z]\w*\))|\]\s*\*\s*\w/.test(code);
    const made = [
      (code: string): boolean => makesRows(code) && assigns(code, place),
      (code: string): boolean => /\.fill\(\s*(\[|(new )?Array)|\]\]\s*\*|\w\]\s*\*/.test(code),
      (code: string): boolean => assigns(code, place),
    ]
      .map((test) => source.lines.findIndex(test) + 1)
      .find((line) => line > 0);
    const writes = source.lineOf(write?.pass.stop ?? (filler?.exit?.stop as number));
    return {
      kind: "shared-rows",
      line: made ?? writes,
      step,
      text: `The rows of \`${place}\`${made ? `, made on line ${made},` : ""} are one list under several numbers. So ${write ? `when line ${writes} writes to one row, the others change too` : "a write to one row changes the others too"}. Make a new list for each row.`,
    };
  }
  return undefined;
}

export function sharedCounter({ nodes, source }: Evidence): Finding | undefined {
  const loops = new Map<number, ReturnType<typeof loopsAround>>();
  for (const { entry, exit, parent, callLine, name } of nodes) {
    if (!entry || !exit || !parent) continue;
    for (const loop of obtain(loops, callLine, () => loopsAround(source.lines, callLine))) {
      const { variable, line } = loop;
      const parents = parent.exit?.scope ?? parent.entry ?? {};
      const isOuter =
        variable in exit.scope && variable in entry && !parent.params.includes(variable);
      const isDeclared = /\b(let|var|const)\s/.test(source.lines[line - 1].split(variable)[0]);
      if (
        !isOuter ||
        isDeclared ||
        (parent.exit && !(variable in parents)) ||
        sameValue(entry[variable], exit.scope[variable])
      )
        continue;
      // A parser's calls share a position on purpose, and never set it back.
      const isReset = source.lines
        .slice(Math.max(0, line - 4), line)
        .some((code) => assigns(code, variable));
      if ("from" in loop && !isReset) continue;
      const afterCall = bodyOf(source.lines, line).slice(callLine - line);
      if ("over" in loop && !afterCall.some((code) => mentions(code, variable))) continue;
      if (
        !parent.passes.some(
          ({ step, stop }) => step > exit.step && source.info.stops[stop].kind !== "return",
        )
      )
        continue;
      return {
        kind: "shared-counter",
        line,
        step: exit.step + 1,
        text: `All calls of \`${name}\` share one \`${variable}\`. It was ${brief(entry[variable])} before the call on line ${callLine} and is ${brief(exit.scope[variable])} after it, so the loop on line ${line} has lost its place. Make \`${variable}\` a local variable of the function.`,
      };
    }
  }
  return undefined;
}
