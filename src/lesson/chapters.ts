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

/** The chapters in reading order. A file named `03-the-way-back.mdx` gives number and slug. */
export async function chapters(): Promise<Chapter[]> {
  const entries = await getCollection("chapters");
  return entries
    .map((entry): Chapter => {
      const [, number, slug] = /^(\d+)-(.+)$/.exec(entry.id) ?? [];
      if (!slug) throw new Error(`Name the chapter "${entry.id}" like 03-the-way-back.mdx.`);
      const address = href(`/chapters/${slug}/`);
      return { ...entry.data, number: Number(number), slug, address, entry };
    })
    .sort((a, b) => a.number - b.number);
}
