import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** A press as `aria-keyshortcuts` spells it, or nothing if it belongs to a field or the browser. */
function spell(event: KeyboardEvent): string | undefined {
  const { key, target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if ((target as Element).closest("input, select, textarea, [contenteditable]")) return;
  if (key === "?") return key;
  return (event.shiftKey ? "Shift+" : "") + (key.length === 1 ? key.toUpperCase() : key);
}

/** The debugger or comparison that an element is part of. */
export function hostOf(part: HTMLElement): HTMLElement {
  return part.closest<HTMLElement>("[data-debugger], [data-keys]") ?? part;
}

/** Listens on the host of `ref`. `press` says if it used the key. */
export function useKeys(ref: RefObject<HTMLElement | null>, press: (key: string) => boolean): void {
  useLayoutEffect(() => {
    const host = hostOf(ref.current as HTMLElement);
    host.onkeydown = (event) => {
      const key = spell(event);
      if (key && press(key)) event.preventDefault();
    };
  });
}

/** Arrows, Home and End move the focus among the buttons of a list, which so needs one tab stop. */
export function rove(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const to = {
    ArrowUp: at - 1,
    ArrowLeft: at - 1,
    ArrowDown: at + 1,
    ArrowRight: at + 1,
    Home: 0,
    End: -1,
  }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  buttons.at(to % buttons.length)?.focus();
}

/** A ref for a sheet's content. It waits until the sheet has been shown: only then can it focus. */
export function focusFirst(menu: HTMLElement | null): void {
  queueMicrotask(() => menu?.querySelector<HTMLElement>("input, button")?.focus());
}
