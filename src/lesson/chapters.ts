import { type CollectionEntry, getCollection } from "astro:content";
import { href } from "../text/href.ts";

export interface Chapter {
  number: number;
  slug: string;
  title: string;
  description: string;
  address: string;
  entry: CollectionEntry<"chapters">;
}

/** The chapters in reading order. A file named `04-the-way-back.mdx` gives number and slug. */
export async function chapters(): Promise<Chapter[]> {
  const entries = await getCollection("chapters");
  return entries
    .map((entry): Chapter => {
      const [, number, slug] = /^(\d+)-(.+)$/.exec(entry.id) ?? [];
      if (!slug) throw new Error(`Name the chapter "${entry.id}" like 04-the-way-back.mdx.`);
      const address = href(`/chapters/${slug}/`);
      return { ...entry.data, number: Number(number), slug, address, entry };
    })
    .sort((a, b) => a.number - b.number);
}

export async function chapterOf(slug: string): Promise<Chapter> {
  const found = (await chapters()).find((chapter) => chapter.slug === slug);
  if (!found) throw new Error(`There is no chapter with the slug "${slug}".`);
  return found;
}
