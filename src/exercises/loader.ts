/** Reads the folders of `content/exercises/`. For build time and tests only. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseFrontmatter } from "@astrojs/markdown-remark";
import type { Loader } from "astro/loaders";
import * as v from "valibot";
import { LANGUAGES } from "../languages/languages.ts";
import { inBothLanguages } from "./inBothLanguages.ts";
import { type CourseExercise, CourseExerciseSchema } from "./schema.ts";

const ROOT = "content/exercises";

export function exerciseSlugs(): string[] {
  return readdirSync(ROOT, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
}

export function readExercise(slug: string): CourseExercise {
  const read = (name: string): string => readFileSync(join(ROOT, slug, name), "utf8");
  const names = readdirSync(join(ROOT, slug));
  const { frontmatter, content } = parseFrontmatter(read("task.md"));
  const code = Object.values(LANGUAGES)
    .filter(({ extensions: [end] }) => names.includes(`starter${end}`))
    .map(({ id, extensions: [end] }) => [
      id,
      { starter: read(`starter${end}`), solution: read(`solution${end}`) },
    ]);
  const { success, output, issues } = v.safeParse(CourseExerciseSchema, {
    ...frontmatter,
    task: content.trim(),
    code: Object.fromEntries(code),
    checker: frontmatter.checker && read(frontmatter.checker),
  });
  if (!success) throw new Error(`${ROOT}/${slug}/task.md:\n${v.summarize(issues)}`);
  return inBothLanguages(output);
}

export const exerciseLoader: Loader = {
  name: "exercises",
  async load({ store, renderMarkdown, watcher }): Promise<void> {
    async function sync(): Promise<void> {
      store.clear();
      for (const id of exerciseSlugs()) {
        const data = readExercise(id);
        store.set({ id, data, rendered: await renderMarkdown(data.task) });
      }
    }
    await sync();
    watcher?.on("change", (path) => path.includes(ROOT) && sync());
  },
};
