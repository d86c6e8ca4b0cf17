import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Sheet } from "./Sheet.tsx";

interface Props {
  /** What the button shows. */
  label: ComponentChildren;
  /** The accessible name of button and sheet, unless the label is text that will do. */
  name?: string;
  /** Shown on hover and focus, inside a toolbar. */
  help?: string;
  class?: string;
  children(close: () => void): ComponentChildren;
}

/** A button that opens a sheet. Its content is rendered only while open. */
export function Popover({ label, name, help, children, class: kind }: Props): JSX.Element {
  const anchor = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        ref={anchor}
        type="button"
        class={kind ?? "tool tool-opens"}
        aria-label={name}
        aria-haspopup="dialog"
        aria-expanded={open}
        data-help={help}
      >
        {label}
      </button>
      <Sheet name={name ?? String(label)} {...{ anchor, open }} onToggle={setOpen}>
        {open && children(() => setOpen(false))}
      </Sheet>
    </>
  );
}
