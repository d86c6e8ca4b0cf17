/*
 * Left alone, Rollup cuts a chapter's code into some thirty files, one for each set of pages that
 * share a module. Each compresses badly by itself and spells out the hashed names of the others.
 * So what nearly every figure needs is gathered into one file.
 */
import type { AstroIntegration, HookParameters } from "astro";

/** A module named here brings with it whatever it imports that is not itself named. */
const CHUNKS: Record<string, RegExp[]> = {
  page: [
    /vite\/preload-helper/,
    /src\/site\/(href|offline\/register|search\/dialog)\.ts$/,
    /src\/playground\/exercises\/progress\.ts$/,
  ],
  preact: [/node_modules\/(preact|preact-iso|@astrojs\/preact)\//],
  figure: [
    /src\/lesson\/FigureIsland\.tsx$/,
    /src\/puzzles\/(board\/\w+|options|template\/(say|coordinates))\.tsx?$/,
  ],
  knight: [/src\/puzzles\/knight\/setup\.tsx$/],
};

/** Only a listing with for…of needs this part of the runtime. */
const ITERATION = /engine\/iteration\.ts$/;

function workerChunks(id: string): string | undefined {
  if (ITERATION.test(id)) return "iteration";
  return /src\/runtime\/(?!engine\/support)/.test(id) ? "runtime" : undefined;
}

function manualChunks(id: string): string | undefined {
  return Object.keys(CHUNKS).find((name) => CHUNKS[name]?.some((pattern) => pattern.test(id)));
}

export function fewerChunks(): AstroIntegration {
  return {
    name: "knightstep:fewer-chunks",
    hooks: {
      "astro:build:setup"({ target, updateConfig }: HookParameters<"astro:build:setup">): void {
        if (target !== "client") return;
        updateConfig({
          worker: {
            rollupOptions: {
              treeshake: { moduleSideEffects: (id) => !ITERATION.test(id) },
              output: { manualChunks: workerChunks },
            },
          },
          build: {
            modulePreload: { polyfill: false, resolveDependencies: () => [] },
            minify: "terser",
            terserOptions: { ecma: 2020, safari10: false, compress: { passes: 3 } },
            reportCompressedSize: false,
            rollupOptions: {
              output: {
                manualChunks,
                hoistTransitiveImports: false,
              },
            },
          },
        });
      },
    },
  };
}
