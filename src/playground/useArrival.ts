import { useEffect } from "preact/hooks";
import type { Params } from "../debugger/puzzle.ts";
import type { LanguageId } from "../languages/ids.ts";
import { chosenLanguage, onLanguage } from "../languages/preference.ts";
import { readAddress } from "./address.ts";
import type { Code } from "./code.ts";
import type { Workspace } from "./drafts/useWorkspace.ts";
import { EXAMPLES, examplesIn } from "./examples.ts";

/** Opens the code that the address names, or else the reader's own, or else an example. */
export function useArrival(
  workspace: Workspace,
  open: (code: Code, shared?: Params, linked?: boolean) => void,
  report: (error: Error) => void,
): void {
  async function follow(): Promise<void> {
    const { hash } = location;
    const arrival = await readAddress(hash).catch((error: Error) => error);
    if (hash !== location.hash) return;
    if (arrival && !(arrival instanceof Error)) {
      open(arrival.code, arrival.shared, true);
      if (arrival.problems?.length) report(new Error(arrival.problems.join(" ")));
      return;
    }
    const own = workspace.remembered();
    // An address that cannot be used stays as it is, for the reader to mend.
    if (own || !workspace.code) {
      open(
        own ?? workspace.drafts.list()[0] ?? examplesIn(chosenLanguage())[0],
        undefined,
        !!arrival,
      );
    }
    if (arrival) report(arrival);
  }

  /** An example that the reader has not changed follows the site's language. */
  function translate(language: LanguageId): void {
    const { code } = workspace;
    const shown = EXAMPLES.find(
      ({ name, source }) => name === code?.name && source === code.source,
    );
    const twin = examplesIn(language).find(({ key }) => key === shown?.key);
    if (twin) open(twin);
    else if (/[#&]edit=/.test(location.hash)) void follow();
  }

  useEffect(() => {
    follow();
    addEventListener("hashchange", follow);
    const stopListening = onLanguage(translate);
    return () => {
      removeEventListener("hashchange", follow);
      stopListening();
    };
  }, []);
}
