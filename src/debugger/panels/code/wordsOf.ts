import type { Listing } from "../../../languages/listing.ts";

/** Every word in a listing, and so every name that it could use. */
export function wordsOf({ lines }: Listing): Set<string> {
  const source = lines.map(({ tokens }) => tokens.map(([text]) => text).join("")).join(" ");
  return new Set(source.match(/[\p{ID_Start}$_][\p{ID_Continue}$]*/gu));
}
