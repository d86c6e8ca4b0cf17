import type { HTMLAttributes, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * Takes the room that a panel has left. Flex and grid lay a panel out twice, at two heights, on every
 * step. What it holds is given its height in pixels, and so is spared both.
 */
export function Fill({ children, ...attributes }: HTMLAttributes<HTMLDivElement>): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { style } = box.current as HTMLElement;
    const observer = new ResizeObserver(([{ contentRect }]) =>
      style.setProperty("--room", `${contentRect.height}px`),
    );
    observer.observe(box.current?.parentElement as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="panel-fill" {...attributes}>
      <div class="panel-room" ref={box}>
        {children}
      </div>
    </div>
  );
}
