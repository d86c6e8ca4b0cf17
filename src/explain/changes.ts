import { isName } from "../languages/lines.ts";
import { entriesOf, isComposite, sameValue, type Value, type Variables } from "../runtime/value.ts";
import { fingerprint, isContainer, isWhole, itemsOf, type Kind, kindOf, sizeOf } from "./values.ts";

/** One difference between two states. */
export interface Change {
  /** Such as `board` or `this.path`. */
  place: string;
  /** The way from there to the item, such as `["1", "2"]`. Empty when the whole value is new. */
  key: string[];
  op: "add" | "remove" | "set";
  /** Of what holds the item. */
  within: Kind;
  before?: Value;
  after?: Value;
}

const MOST_CHANGES = 200;

/** Compares two states. An object with several names is compared once, under the first. */
export class Comparison {
  readonly changes: Change[] = [];
  /** How many values were looked at. */
  work = 0;
  readonly #seen = new Set<Value>();
  readonly #isAssigned: (place: string) => boolean;

  /** Copies of two moments cannot show that a place holds a new object, so `isAssigned` says. */
  constructor(
    before: Variables,
    after: Variables,
    names: string[] = Object.keys(after),
    isAssigned: (place: string) => boolean = () => false,
  ) {
    this.#isAssigned = isAssigned;
    const firsts = names.filter(
      (name) => Object.hasOwn(before, name) && (isAssigned(name) || this.#isNew(after[name])),
    );
    for (const name of firsts) this.#compare(name, [], "plain", before[name], after[name]);
  }

  #isNew(value: Value): boolean {
    if (!isContainer(value)) return true;
    return !this.#seen.has(value) && !!this.#seen.add(value);
  }

  #note(change: Change): void {
    if (this.changes.length < MOST_CHANGES) this.changes.push(change);
  }

  #compare(place: string, key: string[], within: Kind, before: Value, after: Value): void {
    this.work++;
    const kind = kindOf(after);
    const isUnseen = (value: Value): boolean => isComposite(value) && value.kind === "opaque";
    if (isUnseen(before) || isUnseen(after)) return;
    const isAtom = kind === "plain" || kind === "tuple" || kind !== kindOf(before);
    if (isAtom || (key.length === 0 && this.#isAssigned(place))) {
      if (!sameValue(before, after)) this.#note({ place, key, op: "set", within, before, after });
    } else if (kind === "list") this.#lists(place, key, before, after);
    else if (kind === "set") this.#sets(place, key, before, after);
    else this.#keyed(place, key, before, after);
  }

  #lists(place: string, key: string[], before: Value, after: Value): void {
    const [old, now] = [itemsOf(before) ?? [], itemsOf(after) ?? []];
    const growth = sizeOf(after) - sizeOf(before);
    const common = Math.min(old.length, now.length);
    if (growth === 0) {
      for (let i = 0; i < common; i++) {
        if (old[i] === now[i]) this.work++;
        else if (this.#isNew(now[i]))
          this.#compare(place, [...key, `${i}`], "list", old[i], now[i]);
      }
      return;
    }
    this.work += 4 * common;
    let at = isWhole(before) && isWhole(after) ? 0 : Math.min(sizeOf(before), sizeOf(after));
    while (at < common && sameValue(old[at], now[at])) at++;
    for (let i = at; i < at + Math.min(Math.abs(growth), MOST_CHANGES); i++) {
      // Writing past the end of an array leaves holes before the item.
      if (growth > 1 && now[i] === undefined && i < now.length - 1) continue;
      const item =
        growth > 0
          ? ({ op: "add", after: now[i] } as const)
          : ({ op: "remove", before: old[i] } as const);
      this.#note({ place, key: [...key, `${i}`], within: "list", ...item });
    }
  }

  #sets(place: string, key: string[], before: Value, after: Value): void {
    this.work += 4 * entriesOf(after).length;
    if (!isWhole(before) || !isWhole(after)) {
      const growth = sizeOf(after) - sizeOf(before);
      const op = growth > 0 ? "add" : "remove";
      if (growth) this.#note({ place, key: [...key, "…"], op, within: "set" });
      return;
    }
    const [old, now] = [before, after].map(
      (set) => new Map(itemsOf(set)?.map((item) => [fingerprint(item), item])),
    );
    for (const [name, item] of now) {
      if (!old.has(name))
        this.#note({ place, key: [...key, name], op: "add", within: "set", after: item });
    }
    for (const [name, item] of old) {
      if (!now.has(name))
        this.#note({ place, key: [...key, name], op: "remove", within: "set", before: item });
    }
  }

  #keyed(place: string, key: string[], before: Value, after: Value): void {
    const [old, now] = [new Map(entriesOf(before)), new Map(entriesOf(after))];
    const within = kindOf(after);
    const whole = isWhole(before) && isWhole(after);
    const isInstance = isComposite(after) && within === "object" && after.label !== "Object";
    this.work += 4 * now.size;
    const isField = (name: string, item: Value): boolean =>
      within === "object" && key.length === 0 && (isInstance || isContainer(item)) && isName(name);
    // As with variables, each entry claims its object before any is searched for the same object.
    const firsts = new Set<string>();
    for (const [name, item] of now) {
      if (!old.has(name)) continue;
      if ((isField(name, item) && this.#isAssigned(`${place}.${name}`)) || this.#isNew(item))
        firsts.add(name);
    }
    for (const [name, item] of now) {
      if (whole && !old.has(name))
        this.#note({ place, key: [...key, name], op: "add", within, after: item });
      if (!firsts.has(name)) continue;
      if (isField(name, item)) this.#compare(`${place}.${name}`, [], "plain", old.get(name), item);
      else this.#compare(place, [...key, name], within, old.get(name), item);
    }
    for (const [name, item] of whole ? old : []) {
      if (!now.has(name))
        this.#note({ place, key: [...key, name], op: "remove", within, before: item });
    }
    const growth = sizeOf(after) - sizeOf(before);
    if (!whole && growth)
      this.#note({ place, key: [...key, "…"], op: growth > 0 ? "add" : "remove", within });
  }
}

export function changesBetween(before: Variables, after: Variables, names?: string[]): Change[] {
  return new Comparison(before, after, names).changes;
}

/** Such as `board[1][2]`, or the list or set itself for an item that came or went. */
export function pathOf(
  { place, key, op, within }: Change,
  quote: (key: string) => string = JSON.stringify,
): string {
  const isMember = op !== "set" && (within === "list" || within === "set");
  const spelt = (part: string): string =>
    !isName(part) ? `[${part}]` : within === "object" ? `.${part}` : `[${quote(part)}]`;
  return place + (isMember ? key.slice(0, -1) : key).map(spelt).join("");
}

/** Whether these changes only exchange two items. */
export function isSwap(changes: Change[]): boolean {
  const [a, b] = changes;
  return (
    changes.length === 2 &&
    a.op === "set" &&
    b.op === "set" &&
    sameValue(a.before, b.after) &&
    sameValue(a.after, b.before)
  );
}
