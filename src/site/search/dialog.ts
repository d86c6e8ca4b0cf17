function part<Found extends HTMLElement>(selector: string): Found {
  return document.querySelector(selector) as Found;
}

/** Goes to the words that a result's address names, unless the reader is coming back to the page. */
function landOnWords(): void {
  const words = new URLSearchParams(location.search).get("find");
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (!words || visit?.type !== "navigate") return;
  // Should this fail to load, the address still leads to the section.
  void Promise.all([import("./land.ts"), document.fonts.ready]).then(([{ land }]) => land(words));
}

/** Opens the dialog and moves through it. The index and its code load with the first letter. */
export function wireSearch(): void {
  const dialog = part<HTMLDialogElement>("#search");
  const input = part<HTMLInputElement>("#search input");
  const results = part(".search-results");
  const failure = part<HTMLTemplateElement>("#search template").content.children[0];
  let searching: Promise<void> | undefined;

  function open(): void {
    dialog.showModal();
    input.select();
  }

  addEventListener("load", landOnWords);
  part("#search-open").onclick = open;
  addEventListener("keydown", (event) => {
    if (event.key !== "k" || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
    event.preventDefault();
    open();
  });

  input.oninput = () => {
    searching = import("./Results.tsx")
      .then(({ search }) => search(input.value, results))
      .catch(() => results.replaceChildren(failure));
  };
  dialog.onsubmit = async (event) => {
    event.preventDefault();
    await searching;
    results.querySelector("a")?.click();
  };
  dialog.onclick = ({ target }) => {
    if (target === dialog || (target as Element).closest("a, button")) dialog.close();
  };
  dialog.onkeydown = (event) => {
    // A search field would spend the first Escape on emptying itself.
    if (event.key === "Escape") dialog.close();
    const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    const stops = [input, ...results.querySelectorAll("a")];
    const here = stops.indexOf(event.target as HTMLAnchorElement);
    stops.at((here + direction) % stops.length)?.focus();
  };
}
