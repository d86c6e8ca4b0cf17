import type { JSX } from "preact";
import { LANGUAGE_IDS } from "../languages/ids.ts";
import type { Listing } from "../languages/listing.ts";
import { listingIn } from "../languages/twin.ts";
import { CodeBlock } from "./CodeBlock.tsx";
import { excerpt } from "./excerpt.ts";

/** A listing, or its lines with some tags, in the reader's language. */
export function ListingBlock({
  listing,
  tags,
}: {
  listing: Listing;
  tags?: string[];
}): JSX.Element {
  return (
    <>
      {LANGUAGE_IDS.map((id) => (
        <CodeBlock key={id} only={id} lines={excerpt(listingIn(listing, id), tags)} />
      ))}
    </>
  );
}
