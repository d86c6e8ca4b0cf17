import type { Listing } from "../../../languages/listing.ts";

/** Every word in a listing, and so every name that it could use, with its place among them. */
export function wordsOf({ lines }: Listing): Map<string, number> {
  const source = lines.map(({ tokens }) => tokens.map(([text]) => text).join("")).join(" ");
  const words = new Set(source.match(/[\p{ID_Start}$_][\p{ID_Continue}$]*/gu));
  return new Map([...words].map((word, place) => [word, place]));
}
