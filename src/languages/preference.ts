/**
 * The language that the site is shown in. A script in `layouts/Head.astro` puts it on the root
 * element before the first paint, where the style sheet and this module both read it.
 */
import type { LanguageId } from "./ids.ts";

const KEY = "knightstep:language";
const CHANGED = "knightstep:language";

/** JavaScript where there is no page, as at build time. */
export function chosenLanguage(): LanguageId {
  return globalThis.document?.documentElement.dataset.lang === "python" ? "python" : "javascript";
}

function show(language: string): void {
  document.documentElement.dataset.lang = language;
  const address = new URL(location.href);
  // Otherwise a reload would undo the choice.
  if (address.searchParams.has("lang")) {
    address.searchParams.set("lang", language);
    history.replaceState(history.state, "", address);
  }
  dispatchEvent(new Event(CHANGED));
}

export function chooseLanguage(language: LanguageId): void {
  show(language);
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }
}

/** Takes up a choice that was made on a later page, while this one waited behind Back. */
export function catchUp(): void {
  show(localStorage.getItem(KEY) ?? chosenLanguage());
}

/** Gives a function that stops listening. */
export function onLanguage(listener: (language: LanguageId) => void): () => void {
  const tell = (): void => listener(chosenLanguage());
  addEventListener(CHANGED, tell);
  return () => removeEventListener(CHANGED, tell);
}
