import { readLink } from "../debugger/links.ts";
import type { Params } from "../debugger/puzzle.ts";
import { chosenLanguage } from "../languages/preference.ts";
import type { Code } from "./code.ts";
import { examplesIn } from "./examples.ts";
import { unpack } from "./share.ts";

export interface Arrival {
  code: Code;
  problems?: string[];
  /** For someone else's code: the link's keys, such as `step`. */
  shared?: Params;
}

/** The code that an address names, if any. Nothing is run. Throws a sentence for a bad address. */
export async function readAddress(hash: string): Promise<Arrival | undefined> {
  const { code, edit, example, ...params } = readLink(hash).params;
  if (code !== undefined) return { code: await unpack(code), shared: params };
  if (edit !== undefined) return (await import("./editable.ts")).editable(edit, params);
  if (example === undefined) return undefined;
  const found = examplesIn(chosenLanguage()).find(({ key }) => key === example.toLowerCase());
  if (!found) throw new Error(`There is no example called “${example.slice(0, 40)}”.`);
  return { code: found };
}
