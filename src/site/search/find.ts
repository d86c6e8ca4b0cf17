import { href } from "../../text/href.ts";

/** A section of a page. The excerpt is HTML: Pagefind escapes the text and adds `<mark>`. */
interface Section {
  title: string;
  url: string;
  excerpt: string;
  locations: number[];
}

interface Pagefind {
  options(options: { baseUrl: string; excerptLength: number }): Promise<void>;
  search(query: string): Promise<{
    results: { data(): Promise<{ meta: { title: string }; sub_results: Section[] }> }[];
  }>;
}

export type Hit = Section & { page: string };

const PAGES = 8;
const SECTIONS_A_PAGE = 3;

let loading: Promise<Pagefind> | undefined;

async function load(): Promise<Pagefind> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ href("/pagefind/pagefind.js"));
  await pagefind.options({ baseUrl: href("/"), excerptLength: 20 });
  return pagefind;
}

/** The best sections of the best pages; first any whose heading is exactly what was asked for. */
export async function find(query: string): Promise<Hit[]> {
  loading ??= load();
  const { results } = await (await loading).search(query);
  const pages = await Promise.all(results.map((result) => result.data()));
  const exact = ({ title }: Section): number => Number(title.toLowerCase() === query.toLowerCase());
  return pages
    .flatMap(({ meta, sub_results }, rank) =>
      sub_results
        .filter((section) => rank < PAGES || exact(section))
        .toSorted((a, b) => exact(b) - exact(a) || b.locations.length - a.locations.length)
        .slice(0, SECTIONS_A_PAGE)
        .map((section) => ({ ...section, page: meta.title })),
    )
    .toSorted((a, b) => exact(b) - exact(a));
}
