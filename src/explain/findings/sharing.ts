/** Findings about one thing that stands where the reader meant two. */

import { assigns, bodyOf, loopsAround, mentions } from "../../languages/lines.ts";
import { type Finding, rootOf } from "../../runtime/explanation.ts";
import { obtain } from "../../runtime/obtain.ts";
import { sameValue } from "../../runtime/value.ts";
import { changesBetween } from "../changes.ts";
import { brief, itemsOf, kindOf, placesOf, sizeOf, valueAt } from "../values.ts";
import type { Evidence } from "./evidence.ts";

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
    // Rows that were made empty, and are so no longer, were filled before the search began.
    const isFilled =
      sizeOf(rows[0]) > 0 &&
      source.lines.some(
        (code) =>
          assigns(code, place) && /\.fill\((\[\]|new Set\(\))\)|\[(\[\]|set\(\))\]\s*\*/.test(code),
      );
    const seen = filler?.exit?.step ?? (isFilled ? nodes[0].step : undefined);
    const step = write ? write.pass.step + 1 + write.pass.inner.length : seen;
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
    const writes = source.lineOf(write?.pass.stop ?? filler?.exit?.stop ?? nodes[0].passes[0].stop);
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
      const [before, after] = [entry, exit.scope].map((scope) => valueAt(scope, variable));
      const root = rootOf(variable);
      const isOuter = root in exit.scope && root in entry && !parent.params.includes(variable);
      const isDeclared = /\b(let|var|const)\s/.test(source.lines[line - 1].split(variable)[0]);
      if (!isOuter || isDeclared || (parent.exit && !(root in parents)) || sameValue(before, after))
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
        text: `All calls of \`${name}\` share one \`${variable}\`. It was ${brief(before)} before the call on line ${callLine} and is ${brief(after)} after it, so the loop on line ${line} has lost its place. Make \`${variable}\` a local variable of the function.`,
      };
    }
  }
  return undefined;
}
