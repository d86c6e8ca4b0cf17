import { type CollectionEntry, getCollection } from "astro:content";
import { chapters } from "../lesson/chapters.ts";
import { href } from "../text/href.ts";
import type { CourseExercise } from "./schema.ts";

export interface Listed extends CourseExercise {
  slug: string;
  address: string;
  chapterNumber: number;
  chapterSlug: string;
  entry: CollectionEntry<"exercises">;
}

/** The exercises in the order of the course. */
export async function exercises(): Promise<Listed[]> {
  const course = await chapters();
  return (await getCollection("exercises"))
    .map((entry): Listed => {
      const chapter = course.find(({ slug }) => slug === entry.data.chapter);
      if (!chapter) throw new Error(`Exercise ${entry.id}: no chapter is “${entry.data.chapter}”.`);
      return {
        ...entry.data,
        slug: entry.id,
        address: href(`/exercises/${entry.id}/`),
        chapterNumber: chapter.number,
        chapterSlug: chapter.slug,
        entry,
      };
    })
    .sort((a, b) => a.chapterNumber - b.chapterNumber || a.order - b.order);
}
