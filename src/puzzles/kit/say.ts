import type { Meaning, Sentence, Square } from "../../debugger/puzzle.ts";
import { count } from "../../text/numbers.ts";
import { named } from "./board/geometry.ts";

type Slot = string | number | Square | Sentence;

/** A template for sentences. A slot takes text, a number, a square or another sentence. */
export function say(texts: TemplateStringsArray, ...slots: Slot[]): Sentence {
  return texts.flatMap((text, index): Sentence => {
    const slot = slots[index] ?? [];
    if (Array.isArray(slot)) return [text, ...slot];
    if (typeof slot === "number") return [text + count(slot)];
    return [text + (typeof slot === "object" ? named(slot) : slot)];
  });
}

/** Words in the colour and shape of a meaning. */
export function shown(meaning: Meaning, text: string = meaning): Sentence {
  return [{ text, meaning }];
}

/** "1, 4 and 7" */
export function listed(items: (string | number)[]): string {
  return new Intl.ListFormat("en-GB").format(items.map(String));
}
