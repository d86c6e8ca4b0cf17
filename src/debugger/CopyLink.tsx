import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Sheet } from "./controls/Sheet.tsx";
import "./copy-link.css";

interface Props {
  /** The text to copy, asked for at the click. */
  link(): string;
  label?: string;
  help?: string;
}

const CONFIRM_MS = 1800;

/** Copies text. Where the browser refuses, as on plain http, it is shown ready to copy by hand. */
export function CopyLink({
  link,
  label = "Copy link",
  help = "Copy an address that opens this very step, with its options and breakpoints.",
}: Props): JSX.Element {
  const [copied, setCopied] = useState(false);
  const [refused, setRefused] = useState(false);
  const anchor = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link());
      setCopied(true);
    } catch {
      setRefused(true);
    }
  }

  return (
    <>
      <button
        type="button"
        class="tool copy-link"
        data-help={help}
        data-copied={copied}
        onClick={copy}
      >
        <span ref={anchor}>{label}</span>
        <span aria-hidden="true">Copied</span>
      </button>
      <span class="visually-hidden" role="status">
        {copied && "Copied"}
      </span>
      {refused && (
        <Sheet name={label} anchor={anchor} open onToggle={setRefused}>
          <label class="copy-by-hand">
            The browser would not copy this for you. Select it and copy it:
            <input readOnly value={link()} onFocus={(event) => event.currentTarget.select()} />
          </label>
        </Sheet>
      )}
    </>
  );
}
