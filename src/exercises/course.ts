import { type CollectionEntry, getCollection } from "astro:content";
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
  const entries = await getCollection("exercises");
  return entries
    .map(
      (entry): Listed => ({
        ...entry.data,
        slug: entry.id,
        address: href(`/exercises/${entry.id}/`),
        chapterNumber: Number.parseInt(entry.data.chapter, 10),
        chapterSlug: entry.data.chapter.replace(/^\d+-/, ""),
        entry,
      }),
    )
    .sort((a, b) => a.chapterNumber - b.chapterNumber || a.order - b.order);
}
