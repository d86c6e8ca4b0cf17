import { defineCollection } from "astro:content";
import { glob } from "astro/loaders";
import { z } from "astro/zod";

export const collections = {
  chapters: defineCollection({
    loader: glob({ base: "content/chapters", pattern: "*.mdx" }),
    schema: z.object({ title: z.string(), description: z.string() }),
  }),
  glossary: defineCollection({
    loader: glob({ base: "content/glossary", pattern: "*.md" }),
    schema: z.object({ term: z.string() }),
  }),
};
