import * as v from "valibot";
import { MAX_SOURCE_BYTES } from "../languages/javascript/compiler/refusal.ts";

export const CodeSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(200)),
  source: v.string(),
  /** The built-in program that it began as, whose picture it keeps. */
  from: v.optional(v.object({ program: v.string(), params: v.record(v.string(), v.string()) })),
});

/** What the editor holds, a draft stores and a link carries. */
export type Code = v.InferOutput<typeof CodeSchema>;

/** Throws unless a source of this many bytes is allowed. */
export function checkSize(bytes: number, what: string): void {
  if (bytes <= MAX_SOURCE_BYTES) return;
  throw new Error(
    `${what} is ${Math.ceil(bytes / 1000)} kB, and the limit is ${MAX_SOURCE_BYTES / 1000} kB. Keep only the search and the data that it needs.`,
  );
}

export function sizeOf(source: string): number {
  return new TextEncoder().encode(source).length;
}

/** One kind of line break, so that editor, listing and compiler count the same lines. */
export function tidy(source: string): string {
  return source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}
