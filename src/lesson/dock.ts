/**
 * Shows a figure without taking the reader from the phrase that moved it. If the two do not fit in
 * the window together, the figure comes to the top of the window, and the text goes on beneath it.
 * Back, Escape, its button and reading on all put it away.
 */

/** Pixels kept clear round the phrase. */
const CLEAR = 40;

let docked: { figure: HTMLElement; until: AbortController } | undefined;

function putAway(): void {
  docked?.until.abort();
  docked = undefined;
}

export function showWith(figure: HTMLElement, phrase: HTMLElement): void {
  const wasDocked = docked?.figure === figure;
  putAway();
  const shown = figure.firstElementChild as HTMLElement;
  const boxes = [shown, phrase].map((part) => part.getBoundingClientRect());
  const top = Math.min(...boxes.map((box) => box.top));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  if (wasDocked || bottom - top > innerHeight - 8) dock(figure, shown, phrase);
  else scrollBy(0, Math.min(0, top - 4) + Math.max(0, bottom + 4 - innerHeight));
}

function dock(figure: HTMLElement, shown: HTMLElement, phrase: HTMLElement): void {
  const until = new AbortController();
  docked = { figure, until };
  if (!history.state?.docked) history.pushState({ docked: true }, "");

  const close = document.createElement("button");
  close.className = "docked-close";
  close.textContent = "Unpin the figure";
  close.onclick = () => {
    putAway();
    phrase.focus({ preventScroll: true });
  };
  figure.style.height = `${figure.getBoundingClientRect().height}px`;
  figure.style.setProperty("--docked-width", `${figure.offsetWidth}px`);
  shown.classList.add("docked");
  shown.append(close);
  scrollBy(0, Math.min(0, phrase.getBoundingClientRect().top - shown.offsetHeight - CLEAR));
  shown.querySelector<HTMLElement>("[data-debugger]")?.focus({ preventScroll: true });

  const isPresenting = (): boolean => !!shown.querySelector("[data-presenting]");
  const readOn = new IntersectionObserver(([{ isIntersecting }]) => {
    if (!isIntersecting && !isPresenting()) putAway();
  });
  readOn.observe(phrase.parentElement as HTMLElement);
  addEventListener("popstate", putAway, until);
  addEventListener(
    "keydown",
    (event) =>
      event.key === "Escape" && !event.defaultPrevented && !isPresenting() && close.click(),
    until,
  );
  until.signal.onabort = () => {
    readOn.disconnect();
    close.remove();
    shown.classList.remove("docked");
    figure.style.height = "";
  };
}
