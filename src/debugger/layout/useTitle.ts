import { useEffect } from "preact/hooks";

/** Puts a name, if there is one, in front of the tab's title. */
export function useTitle(name: string | false): void {
  useEffect(() => {
    const page = document.title;
    if (!name || page.includes(name)) return;
    document.title = `${name} · ${page}`;
    return () => {
      document.title = page;
    };
  }, [name]);
}
