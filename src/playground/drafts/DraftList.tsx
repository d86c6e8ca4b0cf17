import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { plural } from "../../text/numbers.ts";
import { BackupButtons } from "./BackupButtons.tsx";
import type { Draft } from "./store.ts";
import type { Workspace } from "./useWorkspace.ts";
import "./sidebar.css";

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

export function StorageAlert({ workspace }: { workspace: Workspace }): JSX.Element | null {
  const { drafts, conflict, code } = workspace;
  if (drafts.trouble) {
    return (
      <p class="alert" role="alert">
        {TROUBLES[drafts.trouble]} Download it before you close this tab.
      </p>
    );
  }
  if (conflict === undefined) return null;
  return (
    <p class="notice" role="status">
      “{conflict}” was changed in another tab, so what you type here is saved as “{code?.name}”.
    </p>
  );
}

interface Props {
  workspace: Workspace;
  onOpen(draft: Draft): void;
  /** Whether to say how long each draft is. */
  lines?: boolean;
}

export function DraftList({ workspace, onOpen, lines = true }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const drafts = workspace.code ? workspace.drafts.list() : [];

  function act(action: "remove" | "restore", draft: Draft, { detail }: MouseEvent): void {
    // The second click of a double click lands on whatever has moved under the pointer.
    if (detail > 1) return;
    workspace[action](draft);
    heading.current?.focus({ preventScroll: true });
  }

  return (
    <section class="sidebar-section">
      <h2 class="eyebrow" ref={heading} tabIndex={-1}>
        Your drafts
      </h2>
      {drafts.length === 0 && <p>What you type is saved here, in this browser.</p>}
      <ul aria-label="Your drafts">
        {drafts.map((draft) => (
          <li key={draft.id}>
            <button
              type="button"
              class="sidebar-item"
              aria-current={draft.id === workspace.draft?.id}
              onClick={() => onOpen(workspace.drafts.read(draft.id) ?? draft)}
            >
              <span>{draft.name || "Untitled"}</span>
              <small>
                {WHEN.format(draft.saved)}
                {lines &&
                  ` · ${plural(draft.source.trimEnd().split("\n").length, ["line", "lines"])}`}
              </small>
            </button>
            <button
              type="button"
              class="sidebar-delete"
              aria-label={`Delete ${draft.name}`}
              onClick={(event) => act("remove", draft, event)}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
      <div role="status">
        {workspace.deleted.toReversed().map((draft) => (
          <p key={draft}>
            Deleted “{draft.name}”.{" "}
            <button type="button" class="tool" onClick={(event) => act("restore", draft, event)}>
              Bring it back
            </button>
          </p>
        ))}
      </div>
      <BackupButtons onLoad={() => workspace.refresh()} />
    </section>
  );
}
