/** An answer that is the working state itself, whether it is stored, returned or yielded. */
import { collects, yieldsName } from "../../languages/lines.ts";
import type { Finding } from "../../runtime/explanation.ts";
import { entriesOf, sameValue, type Value } from "../../runtime/value.ts";
import type { Effect } from "../effects.ts";
import type { Node, Pass } from "../rehearsal.ts";
import { isContainer, itemAt, placesOf, valueAt } from "../values.ts";
import type { Evidence } from "./evidence.ts";

const partsOf = (value: Value): Value[] =>
  entriesOf(value)
    .map(([, item]) => item)
    .filter(isContainer);

function storedItself({ effects, source, marks, solutions, state }: Evidence): Finding | undefined {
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

function handedOut(verb: string, stop: number, spoiler: Effect, { source }: Evidence): Finding {
  const { pass, place } = spoiler;
  const line = source.lineOf(stop);
  return {
    kind: "not-copied",
    line,
    step: pass.step + 1 + pass.inner.length,
    text: `Line ${line} ${verb}s \`${place}\` itself, not a copy. When line ${source.lineOf(pass.stop)} changes \`${place}\`, the answer changes with it. Make the copy on line ${line}.`,
  };
}

/** A call unmarks what one of its calls returned, and then returns that as an answer all the same. */
function returnedItself(evidence: Evidence): Finding | undefined {
  for (const { undoneBy: spoiler, call, place } of evidence.marks.made) {
    const gives = ({ exit }: Node): boolean => {
      const working = valueAt(exit?.scope ?? {}, place);
      return isContainer(working) && [exit?.value, ...partsOf(exit?.value)].includes(working);
    };
    if (!spoiler || !call?.exit || call.children.length > 0) continue;
    const { node } = spoiler.pass;
    // Some functions return the list that they were given on every way out.
    const isHabit =
      node.exit?.value === valueAt(node.exit?.scope ?? {}, place) &&
      evidence.nodes.every((other) => !other.exit || gives(other));
    if (gives(call) && gives(node) && !isHabit)
      return handedOut("return", call.exit.stop, spoiler, evidence);
  }
  return undefined;
}

/** Whoever uses each answer at once may have the working state itself, but not one who keeps them. */
function yieldedItself(evidence: Evidence): Finding | undefined {
  const { source, solutions, marks } = evidence;
  const [first] = solutions.find(({ how }) => how === "yield")?.passes ?? [];
  if (!first || !source.lines.some((code) => collects(code, first.node.name))) return undefined;
  const place = yieldsName(source.codeAt(first.stop));
  const spoiler = marks.made
    .filter((mark) => mark.place === place && isContainer(valueAt(mark.pass.after ?? {}, place)))
    .findLast(({ pass, undoneBy }) => pass.step < first.step && undoneBy)?.undoneBy;
  return spoiler && handedOut("yield", first.stop, spoiler, evidence);
}

export function notCopied(evidence: Evidence): Finding | undefined {
  return storedItself(evidence) ?? returnedItself(evidence) ?? yieldedItself(evidence);
}
