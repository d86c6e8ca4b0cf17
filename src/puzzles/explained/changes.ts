import { type Change, changesBetween, pathOf } from "../../explain/changes.ts";
import type { Spell, Variables } from "../../runtime/value.ts";

export interface Told {
  /** Such as `board[1][2]`. */
  path: string;
  /** Such as `changed from 0 to 3`. */
  what: string;
}

function told(change: Change, spell: Spell): Told {
  const { op, before, after, within, key } = change;
  const path = pathOf(change, spell);
  if (op === "set") return { path, what: `changed from ${spell(before)} to ${spell(after)}` };
  if (key.at(-1) === "…") return { path: change.place, what: op === "add" ? "grew" : "shrank" };
  if (within === "map" && op === "add" && key.length === 1)
    return { path: change.place, what: `now holds ${spell(after)} for the key ${key}` };
  if (within !== "list" && within !== "set")
    return { path, what: op === "add" ? `was set to ${spell(after)}` : "was deleted" };
  const item = op === "add" ? after : before;
  return {
    path,
    what: `${op === "add" ? "gained" : "lost"} ${item === undefined ? "an item" : spell(item)}`,
  };
}

/** How the variables that exist at both times differ, in words. */
export function changes(before: Variables, after: Variables, spell: Spell): Told[] {
  return changesBetween(before, after).map((change) => told(change, spell));
}
