import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const GAP = 6;

/** Shows a `popover="manual"` element beside `anchor`, on the side that has more room. */
export function useFloat(anchor: Element): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    function place(): void {
      const { left, top, bottom } = anchor.getBoundingClientRect();
      const below = innerHeight - bottom;
      const down = below > top || below > 420;
      Object.assign(box.style, {
        top: down ? `${bottom + GAP}px` : "auto",
        bottom: down ? "auto" : `${innerHeight - top + GAP}px`,
        maxHeight: `${(down ? below : top) - 2 * GAP}px`,
        // The percentage is the box's own width, which is not known until its content loads.
        translate: `min(${left}px, ${document.documentElement.clientWidth - GAP}px - 100%)`,
      });
    }
    place();
    box.showPopover();
    const mounted = new AbortController();
    for (const type of ["scroll", "resize"]) {
      addEventListener(type, place, { capture: true, signal: mounted.signal });
    }
    return () => mounted.abort();
  }, [anchor]);
  return ref;
}
