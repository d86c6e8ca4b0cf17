/** Carries a `Goto` to its figure. The order waits on the figure's element until its island wakes. */

import type { Params } from "../debugger/puzzle.ts";
import type { Move } from "../runtime/move.ts";
import { showWith } from "./dock.ts";

export interface Order {
  at: Move[];
  params?: Params;
}

export function sendGoto(link: HTMLAnchorElement): void {
  const figure = document.getElementById(link.hash.slice(1));
  if (!figure) return;
  figure.dataset.order = link.dataset.goto;
  figure.dispatchEvent(new Event("goto"));
  showWith(figure, link);
}

/** Returns the function that stops listening. */
export function onGoto(id: string, obey: (order: Order) => void): () => void {
  const figure = document.getElementById(id) as HTMLElement;
  function take(): void {
    const { order } = figure.dataset;
    delete figure.dataset.order;
    if (order) obey(JSON.parse(order));
  }
  take();
  figure.addEventListener("goto", take);
  return () => figure.removeEventListener("goto", take);
}
