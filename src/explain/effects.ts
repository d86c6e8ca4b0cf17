/*
 * Pairs each change with the later one that takes it back. A call's changes stay open until then.
 * Those still open when it returns pass to its caller, which may be the one that tidies up.
 */
import { sameValue } from "../runtime/value.ts";
import type { Change } from "./changes.ts";
import { isShared, type Node, type Pass, type Rehearsal, rootNode } from "./rehearsal.ts";
import { isBlank } from "./values.ts";

/** All that one pass did to one place. */
export interface Effect {
  pass: Pass;
  place: string;
  changes: Change[];
  shared: boolean;
  undoes?: Effect;
  undoneBy?: Effect;
  /** The first search call to begin while it was in force. */
  call?: Node;
  /** It was still in force when the call that made it returned. */
  outlived?: boolean;
  /** The first search call to begin after that, with it still in force. */
  witness?: Node;
}

const MOST_OPEN = 24;

/** Whether a later call of the same search began with the effect left over. */
export function isInOneSearch({ pass, witness }: Effect): boolean {
  return !!witness && rootNode(witness) === rootNode(pass.node);
}

function takesBack(first: Change, second: Change): boolean {
  const isListed = first.within === "list" && first.op !== "set" && second.op !== "set";
  const end = isListed ? -1 : undefined;
  if (`${first.key.slice(0, end)}` !== `${second.key.slice(0, end)}`) return false;
  if (first.op === "remove") return second.op === "add";
  if (second.op !== "set")
    return second.op === "remove" && (first.op === "add" || first.within !== "list");
  if (first.op === "add") return isBlank(second.after) && !isBlank(first.after);
  return (
    sameValue(first.before, second.after) ||
    (first.key.length > 0 && isBlank(first.before) && isBlank(second.after))
  );
}

function undoes(later: Effect, earlier: Effect): boolean {
  return earlier.changes.some((first) => later.changes.some((second) => takesBack(first, second)));
}

/** Whether both write to one item, so that taking the first back takes back the second too. */
function overwrites(later: Effect, earlier: Effect): boolean {
  const [a, b] = [later.changes[0], earlier.changes[0]];
  return (
    later.pass.stop === earlier.pass.stop &&
    a.op === "set" &&
    a.key.length > 0 &&
    `${a.key}` === `${b.key}`
  );
}

export function effectsOf({ timeline }: Rehearsal): Effect[] {
  const effects: Effect[] = [];
  const opening = new Set<number>();
  /** By place, oldest first. */
  const open = new Map<string, Effect[]>();

  for (const happening of timeline) {
    if ("pass" in happening) {
      const { pass } = happening;
      for (const [place, changes] of Map.groupBy(pass.changes, (change) => change.place)) {
        const effect: Effect = { pass, place, changes, shared: isShared(pass, changes[0]) };
        effects.push(effect);
        const list = open.get(place) ?? [];
        const undone = list.findLast(
          (one) => one.pass.step >= pass.node.step && undoes(effect, one),
        );
        if (undone) {
          effect.undoes = undone;
          for (const one of list) {
            if (one === undone || (one.pass.step > undone.pass.step && overwrites(one, undone)))
              one.undoneBy = effect;
          }
          open.set(
            place,
            list.filter((one) => !one.undoneBy),
          );
        } else if (pass.node.entry || opening.has(pass.stop)) {
          opening.add(pass.stop);
          open.set(place, [...list.slice(-MOST_OPEN), effect]);
        }
      }
    } else if ("enter" in happening) {
      if (!happening.enter.entry) open.clear();
      for (const list of open.values()) {
        for (const effect of list) {
          if (effect.outlived) effect.witness ??= happening.enter;
          else effect.call ??= happening.enter;
        }
      }
    } else {
      const { step } = happening.leave;
      for (const [place, list] of open) {
        for (const effect of list) effect.outlived ||= effect.pass.step >= step;
        open.set(
          place,
          list.filter(({ shared, outlived }) => shared || !outlived),
        );
      }
    }
  }
  return effects;
}
