import type { MarkdownInstance } from "astro";
import * as v from "valibot";
import { href } from "../text/href.ts";

export const KINDS = {
  complete: "Complete it",
  fix: "Fix the bug",
  budget: "Beat the budget",
  puzzle: "New puzzle",
};

const FrontMatter = v.object({
  title: v.string(),
  summary: v.string(),
  /** The chapter's file name, such as `03-the-way-back`. */
  chapter: v.pipe(v.string(), v.regex(/^\d+-/)),
  /** Among the exercises of its chapter. */
  order: v.optional(v.number(), 1),
  kind: v.picklist(["complete", "fix", "budget", "puzzle"]),
  hints: v.pipe(v.array(v.string()), v.minLength(1)),
});

export interface Exercise extends v.InferOutput<typeof FrontMatter> {
  slug: string;
  address: string;
  chapterNumber: number;
  chapterSlug: string;
  starter: string;
  solution: string;
  Task: MarkdownInstance<object>["Content"];
}

const tasks = import.meta.glob<MarkdownInstance<object>>("../../content/exercises/*/task.md", {
  eager: true,
});
const scripts = import.meta.glob<string>("../../content/exercises/*/*.js", {
  eager: true,
  query: "?raw",
  import: "default",
});

/** In the order of the course. For build time only. */
export const EXERCISES: Exercise[] = Object.entries(tasks)
  .map(([path, { frontmatter, Content }]) => {
    const folder = path.replace("/task.md", "");
    const slug = folder.slice(folder.lastIndexOf("/") + 1);
    const facts = v.parse(FrontMatter, frontmatter);
    return {
      ...facts,
      slug,
      address: href(`/exercises/${slug}/`),
      chapterNumber: Number.parseInt(facts.chapter, 10),
      chapterSlug: facts.chapter.replace(/^\d+-/, ""),
      starter: scripts[`${folder}/starter.js`],
      solution: scripts[`${folder}/solution.js`],
      Task: Content,
    };
  })
  .sort((a, b) => a.chapterNumber - b.chapterNumber || a.order - b.order);
