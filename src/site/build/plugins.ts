import type { Plugin } from "vite";
import { programPlugin } from "../../languages/javascript/compiler/plugin.ts";
import { pythonPlugin } from "../../languages/python/plugin.ts";
import { explanationPlugin } from "../../puzzles/listing/explanationPlugin.ts";
import { listingPlugin } from "../../puzzles/listing/plugin.ts";
import { classicScript, scriptPlugin } from "../../sandbox/plugin.ts";

/** What pages, workers and tests need in order to import a program. */
export function plugins(): Plugin[] {
  return [
    programPlugin(),
    listingPlugin(),
    explanationPlugin(),
    scriptPlugin(),
    pythonPlugin(classicScript),
  ];
}
