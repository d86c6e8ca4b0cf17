const KEY = "knightstep:reading";

/** Where the reader last was in the course. */
export interface LeftOff {
  slug: string;
  /** The id and the text of the last heading reached. */
  section?: { id: string; title: string };
}

/** With storage blocked nothing is known, and the course starts from the beginning. */
export function readLeftOff(): LeftOff | undefined {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a note of the section of this chapter that is being read. */
export function followReader(article: HTMLElement): void {
  const slug = article.dataset.chapter as string;
  const headings = [...article.querySelectorAll(":scope > h2")];

  function save(): void {
    const heading = headings.findLast((one) => one.getBoundingClientRect().top < innerHeight / 2);
    const section = heading && { id: heading.id, title: heading.textContent };
    try {
      localStorage.setItem(KEY, JSON.stringify({ slug, section } satisfies LeftOff));
    } catch {
      // Reading goes on just as well without it.
    }
  }

  // The margin reaches far above the window, so that a leap past a heading is seen too.
  const observer = new IntersectionObserver(save, { rootMargin: "10000% 0px -50%" });
  for (const heading of headings) observer.observe(heading);
}
