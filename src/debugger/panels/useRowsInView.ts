import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

/** The range moves this many rows at a time, so that most scrolling redraws nothing. */
const BATCH = 4;

/** The rows `from` up to `to` of a scrolling list of equal rows: those in view, and a few more. */
export function useRowsInView(
  scroller: RefObject<HTMLElement | null>,
  atFirst: number,
): [from: number, to: number] {
  const [from, setFrom] = useState(0);
  const [to, setTo] = useState(atFirst);
  useEffect(() => {
    const box = scroller.current as HTMLElement;
    function measure(): void {
      const height = box.querySelector("li")?.getBoundingClientRect().height;
      if (!height) return;
      setFrom(Math.max(0, Math.floor((box.scrollTop / height - 2) / BATCH) * BATCH));
      setTo(Math.ceil(((box.scrollTop + box.clientHeight) / height + 2) / BATCH) * BATCH);
    }
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    box.addEventListener("scroll", measure);
    return () => observer.disconnect();
  }, []);
  return [from, to];
}
