import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./sheet.css";

interface Props {
  name: string;
  /** What it hangs from. A button also opens and closes it. */
  anchor: RefObject<HTMLElement | null>;
  open: boolean;
  /** When this changes, the content is new and takes the focus again. */
  page?: string;
  onToggle(open: boolean): void;
  children: ComponentChildren;
}

/** A small dialog. The browser places it, and closes it on Escape or a press elsewhere. */
export function Sheet({ name, anchor, open, page, onToggle, children }: Props): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    const source = anchor.current ?? undefined;
    if (source instanceof HTMLButtonElement) source.popoverTargetElement = box;
    if (!open) return;
    const opener =
      source instanceof HTMLButtonElement ? source : (document.activeElement as HTMLElement);
    if (!box.matches(":popover-open")) box.showPopover({ source });
    return () => {
      const hadFocus =
        document.activeElement === document.body || box.contains(document.activeElement);
      box.hidePopover();
      if (hadFocus) opener.focus({ preventScroll: true });
    };
  }, [open]);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    if (open) box.focus({ preventScroll: true });
  }, [open, page]);

  return (
    <div
      ref={ref}
      class="float sheet"
      popover="auto"
      role="dialog"
      aria-label={name}
      tabIndex={-1}
      // Escape here closes the sheet, and does not stop a run.
      onKeyDown={(event) => event.key === "Escape" && event.stopPropagation()}
      onToggle={({ newState }) => onToggle(newState === "open")}
    >
      {open && children}
    </div>
  );
}
