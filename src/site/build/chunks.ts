import type { CodeSplittingOptions } from "rolldown";

/**
 * Left alone, the bundler cuts a chapter's code into some forty files, one for each set of pages
 * that share a module. A module named here brings with it whatever it imports.
 */
export const chunks: CodeSplittingOptions = {
  groups: [
    { name: "page", test: /vite\/preload-helper|src\/text\/href\.ts$/, priority: 2 },
    { name: "preact", test: /node_modules\/(preact|@astrojs\/preact)\//, priority: 1 },
    { name: "debugger", test: /src\/debugger\/(Debugger\.tsx|useSession\.ts)$/ },
  ],
};
