/** Puts a missing unmark into words: what was marked, why it stayed, and what to do. */
import { assigns, calls, loopsAround, mentions, onlyLooks, prints } from "../../languages/lines.ts";
import { isSwap, pathOf } from "../changes.ts";
import type { Effect } from "../effects.ts";
import type { Pass } from "../rehearsal.ts";
import { isContainer, valueAt } from "../values.ts";
import type { Evidence } from "./evidence.ts";
import { written } from "./wording.ts";

const ON_EVERY_WAY = "Unmark on every way out, after the recursive call.";

function deed({ changes }: Effect, { source }: Evidence): string {
  const [change] = changes;
  const { place, op, before, after } = change;
  const path = `\`${pathOf(change)}\``;
  if (isSwap(changes)) return `swaps two items of \`${place}\``;
  if (op === "remove") return `takes ${written(before, source)} out of ${path}`;
  if (op === "add" && pathOf(change) === place) return `adds ${written(after, source)} to ${path}`;
  return `sets ${path} to ${written(after, source)}`;
}

/** A later line of the same call that names what was marked, and so seems meant as its unmark. */
function attemptAfter({ pass, place }: Effect, { source }: Evidence): Pass | undefined {
  return pass.node.passes.find(({ step, stop, callsBefore, printed }) => {
    const code = source.codeAt(stop);
    return (
      step > pass.step &&
      callsBefore > pass.callsBefore &&
      source.lineOf(stop) > source.lineOf(pass.stop) &&
      source.info.stops[stop].kind === "statement" &&
      printed === undefined &&
      mentions(code.trim().replace(/(?<=.)[=(].*/, ""), place) &&
      !onlyLooks(code) &&
      !prints(code) &&
      !calls(code, pass.node.name)
    );
  });
}

function cause(effect: Effect, evidence: Evidence): [why: string, advice: string] {
  const { source, marks, effects } = evidence;
  const { pass, place, changes, shared } = effect;
  const { exit, name } = pass.node;
  const undoing = marks.made.find((one) => one.pass.stop === pass.stop && one.undoneBy)?.undoneBy;
  const unmark = undoing && source.lineOf(undoing.pass.stop);
  const loopsOf = (line: number): number[] =>
    loopsAround(source.lines, line).map((loop) => loop.line);
  const [loop] = loopsOf(source.lineOf(pass.stop));
  if (
    unmark &&
    loop &&
    undoing.undoes?.pass.node === undoing.pass.node &&
    !loopsOf(unmark).includes(loop)
  )
    return [
      `on a turn of the loop on line ${loop}, but the unmark on line ${unmark} is outside that loop`,
      "Unmark inside the loop, once for each mark.",
    ];

  const attempt = attemptAfter(effect, evidence);
  if (attempt) {
    const line = source.lineOf(attempt.stop);
    if (
      assigns(source.codeAt(attempt.stop), place) &&
      isContainer(valueAt(pass.after ?? {}, place))
    )
      return [
        `but line ${line} only gives that name to a new list, and the caller still has the old one`,
        "Take the item out of the list itself.",
      ];
    if (!effects.some((one) => one.pass.stop === attempt.stop))
      return [
        `and line ${line}, which should take that back, changes nothing`,
        `Make line ${line} undo it.`,
      ];
    if (changes[0].op === "set" && line === unmark && changes[0].key.length > 0)
      return [
        `and line ${line} does not put that item back`,
        "The unmark has to undo exactly what the mark did.",
      ];
  }
  if (!shared)
    return [
      "and nothing takes that back before the next choice",
      "Pass the new value to the call, and leave the variable as it is.",
    ];
  if (!unmark) return [`and nothing takes that back when \`${name}\` returns`, ON_EVERY_WAY];
  const next = pass.node.passes.find(
    ({ step, stop }) => step > pass.step && (stop === pass.stop || marks.unmarks.has(stop)),
  );
  const leaves =
    next?.stop === pass.stop || !exit
      ? "the loop goes round again"
      : `\`${name}\` returns on line ${source.lineOf(exit.stop)}`;
  return [
    `and ${leaves} without having taken that back, as line ${unmark} does at other times`,
    ON_EVERY_WAY,
  ];
}

export function unmarkText(effect: Effect, evidence: Evidence): string {
  const [why, advice] = cause(effect, evidence);
  const line = evidence.source.lineOf(effect.pass.stop);
  return `Line ${line} ${deed(effect, evidence)}, ${why}. The search goes on with that mark still in \`${effect.place}\`. ${advice}`;
}
