import { match, wordsOf } from "./words.ts";

/** The prose that is indexed and shown, from a heading onwards. A closed answer counts as shown. */
function textsFrom(heading: Element | null): Text[] {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  walker.currentNode = heading ?? document.body;
  const language = document.documentElement.dataset.lang ?? "javascript";
  const skipped = `script, style, noscript, .figure > :not(figcaption), [data-only]:not([data-only="${language}"]), [data-pagefind-ignore]:not([data-only])`;
  const texts: Text[] = [];
  while (walker.nextNode()) {
    const owner = walker.currentNode.parentElement;
    if (owner?.closest("[data-pagefind-body]") && !owner.closest(skipped)) {
      texts.push(walker.currentNode as Text);
    }
  }
  return texts;
}

/** Marks some words, at their first place under the heading that the address names, and goes there. */
export function land(words: string): void {
  const terms = wordsOf(words);
  const texts = textsFrom(document.getElementById(decodeURIComponent(location.hash.slice(1))));
  const owners = new Map(
    texts.flatMap((text) => wordsOf(text.data).map((word) => [word, text] as const)),
  );
  const place = terms.length > 0 ? match({ terms }, [...owners.keys()])?.place : undefined;
  if (!place) return;

  const [first, last] = [place[0], place[place.length - 1]];
  const range = new Range();
  range.setStart(owners.get(first) as Text, first.from);
  range.setEnd(owners.get(last) as Text, last.to);
  CSS.highlights.set("found", new Highlight(range));

  const owner = range.startContainer.parentElement as HTMLElement;
  const answer = owner.closest("details");
  if (answer && !owner.closest("summary")) answer.open = true;
  // The keyboard and a screen reader go on from here too.
  if (owner.tabIndex < 0) owner.tabIndex = -1;
  owner.dataset.landed = "";
  owner.focus({ preventScroll: true });
  owner.scrollIntoView({ block: "center", behavior: "instant" });
  scrollBy({ top: range.getBoundingClientRect().top - innerHeight / 2, behavior: "instant" });
}
