import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { plural } from "../../text/numbers.ts";
import type { Draft } from "./store.ts";
import type { Desk } from "./useDesk.ts";
import "./shelf.css";

const WHEN = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

const TROUBLES = {
  blocked: "This browser blocks storage, so your code is not being saved.",
  full: "This browser's storage is full, so your code is not being saved. Deleting a draft makes room.",
};

export function StorageAlert({ desk }: { desk: Desk }): JSX.Element | null {
  const { trouble } = desk.drafts;
  if (!trouble) return null;
  return (
    <p class="alert" role="alert">
      {TROUBLES[trouble]} Download it before you close this tab.
    </p>
  );
}

interface Props {
  desk: Desk;
  onOpen(draft: Draft): void;
}

export function DraftList({ desk, onOpen }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const [deleted, setDeleted] = useState<Draft>();
  const drafts = desk.code ? desk.drafts.list() : [];

  function remove(draft: Draft): void {
    desk.remove(draft.id);
    setDeleted(draft);
    heading.current?.focus();
  }

  function restore(draft: Draft): void {
    desk.restore(draft);
    setDeleted(undefined);
    heading.current?.focus();
  }

  return (
    <section class="shelf">
      <h2 class="eyebrow" ref={heading} tabIndex={-1}>
        Your drafts
      </h2>
      {drafts.length === 0 && <p>What you type is saved here, in this browser.</p>}
      {deleted && (
        <p role="status">
          Deleted “{deleted.name}”.{" "}
          <button type="button" class="tool" onClick={() => restore(deleted)}>
            Bring it back
          </button>
        </p>
      )}
      <ul aria-label="Your drafts">
        {drafts.map((draft) => (
          <li key={draft.id}>
            <button
              type="button"
              class="shelf-item"
              aria-current={draft.id === desk.draft?.id}
              onClick={() => onOpen(desk.drafts.read(draft.id) ?? draft)}
            >
              <span>{draft.name || "Untitled"}</span>
              <small>
                {WHEN.format(draft.saved)} ·{" "}
                {plural(draft.source.trimEnd().split("\n").length, ["line", "lines"])}
              </small>
            </button>
            <button
              type="button"
              class="shelf-delete"
              aria-label={`Delete ${draft.name}`}
              onClick={() => remove(draft)}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
