import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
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

/** A button that opens a sheet. Its content is rendered only while open, and may be lazy. */
export function Popover({ label, name, help, children, class: kind }: Props): JSX.Element {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const close = (): void => setAnchor(undefined);
  return (
    <>
      <button
        type="button"
        class={kind ?? "tool tool-opens"}
        aria-label={name}
        aria-haspopup="dialog"
        aria-expanded={!!anchor}
        data-help={help}
        onClick={(event) => setAnchor(anchor ? undefined : event.currentTarget)}
      >
        {label}
      </button>
      {anchor && (
        <Sheet name={name ?? anchor.textContent} anchor={anchor} onClose={close}>
          {children(close)}
        </Sheet>
      )}
    </>
  );
}
