import type { Composite, Value } from "../../../runtime/value.ts";
import { type Described, spell } from "../spell.ts";

interface SentComposite extends Pick<Composite, "kind" | "label" | "more"> {
  keys: string[] | null;
  /** A dict's keys, where they are not all strings. */
  keyValues?: Sent[] | null;
  values: Sent[];
}

/** A value as knightstep/runtime/describe.py sends it. */
export type Sent =
  | number
  | string
  | boolean
  | null
  | Sent[]
  | { opaque: string }
  | { integer: string }
  | { float: string }
  | { again: number }
  | SentComposite;

/** A different text for each key. */
function keyTexts(keys: Sent[]): string[] {
  const seen = new Map<string, number>();
  return keys.map((key) => {
    const text = spell(reviver()(key), 200);
    const count = (seen.get(text) ?? 0) + 1;
    seen.set(text, count);
    return count === 1 ? text : `${text} (${count})`;
  });
}

/** Revives the values of one moment, which must be given in the order in which they were sent. */
export function reviver(): (sent: Sent) => Value {
  const met: Value[] = [];
  return function revive(sent): Value {
    if (typeof sent !== "object" || sent === null) return sent;
    if (Array.isArray(sent)) {
      const list: Value[] = [];
      met.push(list);
      for (const item of sent) list.push(revive(item));
      return list;
    }
    if ("again" in sent) return met[sent.again];
    if ("opaque" in sent) return { kind: "opaque", label: sent.opaque, entries: [], more: 0 };
    if ("float" in sent) return Number(sent.float);
    if ("integer" in sent) {
      return sent.integer.startsWith("-") ? -BigInt(sent.integer.slice(1)) : BigInt(sent.integer);
    }
    const { kind, label, more, keyValues, values } = sent;
    const keys = keyValues ? keyTexts(keyValues) : sent.keys;
    const composite: Described = { kind, label, entries: [], more };
    if (kind === "map" && !keyValues) composite.textKeys = true;
    met.push(composite);
    composite.entries = values.map((item, index) => [keys?.[index] ?? String(index), revive(item)]);
    return composite;
  };
}
