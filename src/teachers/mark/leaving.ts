import { useEffect } from "preact/hooks";

/** Has the browser ask before it leaves the page, while that would lose something. */
export function useAskBeforeLeaving(wouldLose: boolean): void {
  useEffect(() => {
    const listening = new AbortController();
    if (wouldLose) addEventListener("beforeunload", (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, [wouldLose]);
}

/** While a part of the page is open, the browser's Back closes it. */
export function useBackCloses(isOpen: boolean, close: () => void): void {
  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    history.pushState(null, "");
    function leave(): void {
      listening.abort();
      close();
    }
    addEventListener("popstate", leave, listening);
    return () => {
      if (!listening.signal.aborted) history.back();
      listening.abort();
    };
  }, [isOpen]);
}
