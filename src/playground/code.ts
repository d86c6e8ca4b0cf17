import * as v from "valibot";
import { LANGUAGE_IDS } from "../languages/ids.ts";

export const CodeSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(200)),
  source: v.string(),
  language: v.optional(v.picklist(LANGUAGE_IDS)),
  /** Its standard input. */
  input: v.optional(v.string()),
  /** The built-in program that it began as, whose picture it keeps. */
  from: v.optional(v.object({ program: v.string(), params: v.record(v.string(), v.string()) })),
});

/** What the editor holds, a draft stores and a link carries. */
export type Code = v.InferOutput<typeof CodeSchema>;
