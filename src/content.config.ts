import { defineCollection } from "astro:content";
import { glob } from "astro/loaders";
import { z } from "astro/zod";
import { exerciseLoader } from "./exercises/loader.ts";
import type { CourseExercise } from "./exercises/schema.ts";

export const collections = {
  chapters: defineCollection({
    loader: glob({ base: "content/chapters", pattern: "*.mdx" }),
    schema: z.object({ title: z.string(), description: z.string() }),
  }),
  exercises: defineCollection({ loader: exerciseLoader, schema: z.custom<CourseExercise>() }),
  glossary: defineCollection({
    loader: glob({ base: "content/glossary", pattern: "*.md" }),
    schema: z.object({ term: z.string() }),
  }),
};
