import { useLayoutEffect, useState } from "preact/hooks";
import type { LanguageId } from "./ids.ts";
import { chosenLanguage, onLanguage } from "./preference.ts";

/** The reader's language. The first render is in JavaScript, to match the page as it was built. */
export function useLanguage(): LanguageId {
  const [language, setLanguage] = useState<LanguageId>("javascript");
  useLayoutEffect(() => {
    setLanguage(chosenLanguage());
    return onLanguage(setLanguage);
  }, []);
  return language;
}
