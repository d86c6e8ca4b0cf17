import type { Moment } from "../../runtime/moment.ts";
import type { Composite, Value, Variables } from "../../runtime/value.ts";
import { entriesOf, type Spell, sameValue } from "../../runtime/value.ts";

export interface Change {
  /** Such as `board[1][2]`. */
  path: string;
  /** Such as `changed from 0 to 3`. */
  what: string;
}

function kindOf(value: Value): Composite["kind"] | "plain" {
  if (Array.isArray(value)) return "list";
  return value && typeof value === "object" ? value.kind : "plain";
}

function isWhole(value: Value): boolean {
  return Array.isArray(value) || (value as Composite).more === 0;
}

function members(path: string, before: Value, after: Value, spell: Spell): Change[] {
  const [old, now] = [before, after].map((set) => entriesOf(set).map(([, item]) => spell(item)));
  return [
    ...now.filter((item) => !old.includes(item)).map((item) => ({ path, what: `gained ${item}` })),
    ...old.filter((item) => !now.includes(item)).map((item) => ({ path, what: `lost ${item}` })),
  ];
}

function compare(path: string, before: Value, after: Value, spell: Spell): Change[] {
  const kind = kindOf(before);
  if (kind === "opaque" || kindOf(after) === "opaque" || sameValue(before, after)) return [];
  if (kind === "plain" || kind !== kindOf(after)) {
    return [{ path, what: `changed from ${spell(before)} to ${spell(after)}` }];
  }
  const whole = isWhole(before) && isWhole(after);
  if (kind === "set" && whole) return members(path, before, after, spell);

  const [old, now] = [new Map(entriesOf(before)), new Map(entriesOf(after))];
  const inside = [...new Set([...old.keys(), ...now.keys()])].flatMap((key): Change[] => {
    const at = kind === "object" ? `.${key}` : `[${key}]`;
    if (old.has(key) && now.has(key)) return compare(path + at, old.get(key), now.get(key), spell);
    if (!whole) return [];
    const item = kind === "list" ? spell(now.has(key) ? now.get(key) : old.get(key)) : key;
    return [{ path, what: `${now.has(key) ? "gained" : "lost"} ${item}` }];
  });
  const [from, to] = [spell(before), spell(after)];
  // Only the start of a large value is described, but its size still tells.
  if (inside.length === 0 && from !== to)
    return [{ path, what: `grew or shrank: ${from} to ${to}` }];
  return inside;
}

/** How the variables that exist at both times differ. One change under two names counts once. */
export function changes(before: Variables, after: Variables, spell: Spell): Change[] {
  const found = Object.keys(after)
    .filter((name) => Object.hasOwn(before, name))
    .flatMap((name) =>
      compare(name, before[name], after[name], spell).map((change) => {
        const within = change.path.slice(name.length);
        return [(within || name) + change.what, change] as const;
      }),
    );
  const first = new Map(found.toReversed());
  return found.flatMap(([key, change]) => (first.get(key) === change ? change : []));
}

/** What a call can see. With `frame` 1, that is what outlives the innermost call. */
export function scopeOf({ stack, outer }: Moment, frame = 0): Variables {
  return { ...outer, ...stack[frame]?.variables };
}
