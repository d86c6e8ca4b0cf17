import { examplesIn } from "../../playground/examples.ts";
import { href } from "../../text/href.ts";
import type { Phrase } from "./words.ts";

export interface Section {
  /** Its page's address, and its own `#id` or nothing. */
  path: string;
  hash: string;
  title: string;
  page: string;
  text: string;
}

interface Indexed {
  url: string;
  raw_content: string;
  meta: { title: string };
  /** `location` counts words. */
  anchors: { element: string; id: string; text?: string; location: number }[];
}

interface Pagefind {
  options(options: { baseUrl: string }): Promise<void>;
  search(query: string): Promise<{ results: { data(): Promise<Indexed> }[] }>;
}

const MOST_PAGES = 30;

let loading: Promise<Pagefind> | undefined;

async function load(): Promise<Pagefind> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ href("/pagefind/pagefind.js"));
  await pagefind.options({ baseUrl: href("/") });
  return pagefind;
}

function sectionsOf({ url, raw_content, meta, anchors }: Indexed): Section[] {
  const words = raw_content.split(/\s+/);
  const headings = anchors.filter(({ element, text }) => /^h[2-6]$/.test(element) && text);
  return [{ id: "", text: meta.title, location: 0 }, ...headings].map((heading, index) => ({
    path: url,
    hash: heading.id && `#${heading.id}`,
    title: heading.text as string,
    page: meta.title,
    text: words.slice(heading.location, headings[index]?.location).join(" "),
  }));
}

const IN_PLAYGROUND: Section[] = examplesIn("javascript")
  .filter(({ key }) => key !== "empty")
  .map((example) => ({
    path: href("/playground/"),
    hash: `#example=${example.key}`,
    title: example.name,
    page: "An example in the playground",
    text: `${example.name}. ${example.about}.`,
  }));

/** The sections of the pages that may hold a phrase, the likeliest first. */
export async function sectionsFor({ terms }: Phrase): Promise<Section[]> {
  loading ??= load();
  const { results } = await (await loading).search(terms.map(({ plain }) => plain).join(" "));
  const pages = await Promise.all(results.slice(0, MOST_PAGES).map((result) => result.data()));
  return [...pages.flatMap(sectionsOf), ...IN_PLAYGROUND];
}
