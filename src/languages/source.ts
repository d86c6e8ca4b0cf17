import { Refusal } from "./refusal.ts";

export const MAX_SOURCE_BYTES = 200_000;

export function sizeOf(source: string): number {
  return new TextEncoder().encode(source).length;
}

/** Throws unless a source of this many bytes is allowed. */
export function checkSize(bytes: number, what: string): void {
  if (bytes <= MAX_SOURCE_BYTES) return;
  throw new Refusal(
    0,
    `${what} is ${Math.ceil(bytes / 1000)} kB, and the limit is ${MAX_SOURCE_BYTES / 1000} kB. Keep only the search and the data that it needs.`,
  );
}

/** One kind of line break, so that editor, listing and compiler count the same lines. */
export function tidy(source: string): string {
  return source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}
