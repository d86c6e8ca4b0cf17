import { type ComponentChildren, cloneElement, type JSX } from "preact";
import "./check-debugger.css";

interface Props {
  running?: JSX.Element;
  /** The name of the button that leaves the debugger. */
  back: string;
  /** What the check asks for. */
  caption?: ComponentChildren;
  onBack(): void;
}

/** The debugger on one check, while there is one. */
export function CheckDebugger({ running, back, caption, onBack }: Props): JSX.Element | null {
  if (!running) return null;
  return cloneElement(running, {
    lead: (
      <button type="button" class="tool" onClick={onBack}>
        <span aria-hidden="true">←</span> {back}
      </button>
    ),
    caption: caption && <p class="check-caption">{caption}</p>,
  });
}
