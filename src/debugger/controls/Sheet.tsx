import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useFloat } from "./float.ts";
import "./sheet.css";

interface Props {
  name: string;
  /** What it hangs from, and where the focus goes back to. */
  anchor: HTMLElement | SVGElement;
  onClose(): void;
  children: ComponentChildren;
}

/** A small dialog, open while mounted. Escape closes it, as does a press or the focus elsewhere. */
export function Sheet({ name, anchor, onClose, children }: Props): JSX.Element {
  const ref = useFloat(anchor);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    const open = new AbortController();
    if (!box.contains(document.activeElement)) box.focus({ preventScroll: true });
    function leave({ target }: Event): void {
      if (!box.contains(target as Node) && !anchor.contains(target as Node)) onClose();
    }
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, leave, open);
    return () => {
      open.abort();
      if (box.contains(document.activeElement)) anchor.focus({ preventScroll: true });
    };
  }, [anchor]);

  return (
    <div
      ref={ref}
      class="float sheet"
      popover="manual"
      role="dialog"
      aria-label={name}
      tabIndex={-1}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        event.preventDefault();
        onClose();
      }}
    >
      {children}
    </div>
  );
}
