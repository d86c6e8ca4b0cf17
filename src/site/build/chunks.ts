import { readdirSync } from "node:fs";
import type { CodeSplittingOptions } from "rolldown";

/**
 * Left alone, the bundler cuts a chapter's code into some forty files, one for each set of pages
 * that share a module, and small files compress badly. A module named here brings with it whatever
 * it imports.
 */
export const chunks: CodeSplittingOptions = {
  groups: [
    { name: "page", test: /vite\/preload-helper|src\/text\/href\.ts$/, priority: 5 },
    { name: "preact", test: /node_modules\/(preact|@astrojs\/preact)\//, priority: 4 },
    {
      name: "debugger",
      test: /src\/(debugger\/(Debugger\.tsx|useSession\.ts)|lesson\/FigureIsland\.tsx)$/,
      priority: 3,
    },
    { name: "kit", test: /src\/puzzles\/kit\/(options\.ts|board\/Board\.tsx)$/, priority: 2 },
    { name: "explained", test: /src\/puzzles\/explained\/setup\.tsx$/, priority: 1 },
    { name: "small", test: /src\/puzzles\/small\// },
  ],
};

const SMALL = readdirSync("src/puzzles/small").flatMap(
  (file) => /^(.*)\.puzzle\./.exec(file)?.[1] ?? [],
);

/** Compiled programs are much alike, so those that a chapter shows together compress well together. */
export const workerChunks: CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: "small", test: new RegExp(`programs/(${SMALL.join("|")})\\.ts`) },
    { name: "knight-variants", test: /programs\/knight-(bug|2003)/ },
    { name: "games", test: /programs\/(minimax|alpha-beta)/ },
  ],
};
