import type { JSX, RefObject } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";

export function Keys({ keys }: { keys?: string | null }): JSX.Element {
  return (
    <span class="keys">
      {keys?.split(" ").map((key) => (
        <kbd key={key}>{key}</kbd>
      ))}
    </span>
  );
}

/** Explains whichever element with `data-help` inside `within` is hovered or has the focus. */
export function Help({ within }: { within: RefObject<HTMLElement | null> }): JSX.Element | null {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  useEffect(() => {
    const bar = within.current as HTMLElement;
    let timer: number;
    function show(event: Event): void {
      const control = (event.target as Element).closest<HTMLElement>("[data-help]");
      if (control && control.ariaExpanded !== "true") setAnchor(control);
    }
    function hide(): void {
      clearTimeout(timer);
      setAnchor(null);
    }
    bar.onpointerover = (event) => {
      clearTimeout(timer);
      if (event.pointerType !== "touch") timer = window.setTimeout(show, 350, event);
    };
    bar.onpointerleave = () => clearTimeout(timer);
    bar.onpointerdown = bar.onclick = hide;
    bar.addEventListener("focusin", (event) => {
      if ((event.target as Element).matches(":focus-visible")) show(event);
    });
    bar.addEventListener("focusout", hide);
    return hide;
  }, []);
  return anchor && <Tip key={anchor} anchor={anchor} onClose={() => setAnchor(null)} />;
}

function Tip({ anchor, onClose }: { anchor: HTMLElement; onClose(): void }): JSX.Element {
  const id = useId();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const shown = new AbortController();
    ref.current?.showPopover({ source: anchor });
    anchor.setAttribute("aria-describedby", id);
    addEventListener("keydown", onClose, shown);
    // The tip lets presses through to what it covers, so hovering on it is a matter of geometry.
    addEventListener(
      "pointermove",
      ({ target, x, y }) => {
        const { left, right, top, bottom } = (ref.current as Element).getBoundingClientRect();
        const over = x > left && x < right && y > top - 8 && y < bottom + 8;
        if (!over && !anchor.contains(target as Node)) onClose();
      },
      shown,
    );
    return () => {
      shown.abort();
      anchor.removeAttribute("aria-describedby");
    };
  }, [anchor]);
  return (
    <div ref={ref} id={id} class="float tip" popover="manual" role="tooltip">
      {anchor.dataset.help} <Keys keys={anchor.getAttribute("aria-keyshortcuts")} />
    </div>
  );
}
