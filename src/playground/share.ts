import * as v from "valibot";
import { checkSize, MAX_SOURCE_BYTES, sizeOf, tidy } from "../languages/source.ts";
import { type Code, CodeSchema } from "./code.ts";
import { packJson, unpackJson } from "./packing.ts";

const LIMIT = {
  // JSON spells a byte in six at worst.
  bytes: 6 * MAX_SOURCE_BYTES + 10_000,
  message: `The code in this link is over the limit of ${MAX_SOURCE_BYTES / 1000} kB.`,
};

/** The value of a link's `code` key. What else a draft holds stays behind. */
export async function pack(code: Code): Promise<string> {
  checkSize(sizeOf(code.source), "This code");
  return packJson(v.parse(CodeSchema, code));
}

/** Throws a sentence if the link cannot be used. */
export async function unpack(text: string): Promise<Code> {
  const code = await unpackJson(text, CodeSchema, LIMIT);
  checkSize(sizeOf(code.source), "The code in this link");
  return { ...code, source: tidy(code.source) };
}
