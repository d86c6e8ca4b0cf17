/** The file that a student hands in. It holds no marks: whoever marks it runs it again. */
import * as v from "valibot";
import { LANGUAGE_IDS } from "../languages/ids.ts";
import { readStored, writeStored } from "./stored.ts";

const HandInSchema = v.object({
  name: v.string(),
  /** The exercise's title. */
  exercise: v.string(),
  language: v.picklist(LANGUAGE_IDS),
  source: v.string(),
});
export type HandIn = v.InferOutput<typeof HandInSchema>;

export function writeHandIn(handIn: HandIn): string {
  return writeStored("hand-in", handIn);
}

export function readHandIn(text: string, fileName: string): HandIn {
  return readStored("hand-in", HandInSchema, text, fileName);
}
