import type { Plugin } from "vite";
import { programPlugin } from "../compiler/plugin.ts";
import { scriptPlugin } from "../playground/sandbox/plugin.ts";
import { listingPlugin } from "./listing/plugin.ts";

/** What pages, workers and tests need in order to import a program. */
export function plugins(): Plugin[] {
  return [programPlugin(), listingPlugin(), scriptPlugin()];
}
