import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import type { CodeSplittingGroup, CodeSplittingOptions } from "rolldown";

/** The programs with no view of their own, by the first chapter that shows each. */
const SMALL = Map.groupBy(
  globSync("src/puzzles/small/*.puzzle.ts").map((file) => basename(file, ".puzzle.ts")),
  (program) =>
    globSync("content/chapters/*.mdx")
      .sort()
      .find((chapter) => readFileSync(chapter, "utf8").includes(`program="${program}"`)),
);

/** A group for each chapter's small programs. `file` is the pattern of their modules' paths. */
function byChapter(file: (programs: string) => string): CodeSplittingGroup[] {
  return [...SMALL.values()].map((programs) => ({
    name: programs[0],
    test: new RegExp(file(`(${programs.join("|")})`)),
  }));
}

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
    { name: "explained", test: /src\/puzzles\/small\/smallPuzzle\.tsx$/, priority: 1 },
    ...byChapter((programs) => `small/${programs}\\.puzzle`),
  ],
};

/** Compiled programs are much alike, so those that a chapter shows together compress well together. */
export const workerChunks: CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    ...byChapter((programs) => `programs/${programs}\\.ts`),
    { name: "knight-variants", test: /programs\/knight-(bug|2003)/ },
    { name: "games", test: /programs\/(minimax|alpha-beta)/ },
  ],
};
