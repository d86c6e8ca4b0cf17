import { useMemo } from "preact/hooks";
import type { LanguageId } from "../languages/ids.ts";
import { listingIn, pythonWords, spentCounter, twinMoment } from "../languages/twin.ts";
import { useLanguage } from "../languages/useLanguage.ts";
import type { View } from "../runtime/moment.ts";
import type { Sentence, Setup } from "./puzzle.ts";
import type { Session } from "./session.ts";

function inPython(sentence: Sentence): Sentence {
  return sentence.map((part) =>
    typeof part === "string" ? pythonWords(part) : { ...part, text: pythonWords(part.text) },
  );
}

/** A setup with its listing, sentences and notes in a language, if it has a twin there. */
export function setupIn(setup: Setup, language: LanguageId): Setup {
  const listing = listingIn(setup.listing, language);
  if (listing === setup.listing) return setup;
  return {
    ...setup,
    listing,
    narrate: (view) => inPython(setup.narrate(view)),
    note(view, index) {
      const frame = view.stack[index];
      if (frame && spentCounter(listing, frame, view.outer)) return "range used up";
      const note = setup.note?.(view, index);
      return note && pythonWords(note);
    },
  };
}

/**
 * A session as it is shown in the reader's language, and the view from which to list its
 * variables. Pictures and sentences go on reading the session's own view.
 */
export function useTwin(session: Session): { session: Session; variables: View } {
  const language = useLanguage();
  const setup = useMemo(() => setupIn(session.setup, language), [session.setup, language]);
  return useMemo(() => {
    const { view } = session;
    if (setup === session.setup) return { session, variables: view };
    const previous = view.previous && twinMoment(setup.listing, view.previous);
    return {
      session: { ...session, setup },
      variables: { ...twinMoment(setup.listing, view), previous },
    };
  }, [session, setup]);
}
