import type { Plugin } from "vite";
import { listingPlugin } from "../debugger/listing/plugin.ts";

/** What pages, workers and tests need in order to import a program. */
export function plugins(): Plugin[] {
  return [listingPlugin()];
}
