import type { JSX } from "preact";
import { href } from "../text/href.ts";
import type { Code } from "./code.ts";
import { DraftList } from "./drafts/DraftList.tsx";
import type { Workspace } from "./drafts/useWorkspace.ts";
import { EXAMPLES } from "./examples.ts";

export function Sidebar({
  workspace,
  onOpen,
}: {
  workspace: Workspace;
  onOpen(code: Code): void;
}): JSX.Element {
  return (
    <div class="playground-side">
      <section class="sidebar-section">
        <h2 class="eyebrow">Start from</h2>
        <ul>
          {EXAMPLES.map((example) => (
            <li key={example.key}>
              <button type="button" class="sidebar-item" onClick={() => onOpen(example)}>
                <span>{example.name}</span> <small>{example.about}</small>
              </button>
            </li>
          ))}
        </ul>
        <p>
          Or try an <a href={href("/exercises/")}>exercise</a>, with checks and hints.
        </p>
      </section>
      <section class="sidebar-section">
        <h2 class="eyebrow">Good to know</h2>
        <p>
          JavaScript and TypeScript both work, without imports, timers or <code>async</code>. Your
          code runs in this browser and is sent nowhere.
        </p>
        <p>
          End a line with <code>{"// @solution"}</code> to count it and run to it.{" "}
          <code>{"// @mark"}</code> and <code>{"// @unmark"}</code> do the same for moves.
        </p>
        <p>
          <kbd>Ctrl</kbd> or <kbd>⌘</kbd> with <kbd>Enter</kbd> debugs, and with <kbd>]</kbd> or{" "}
          <kbd>[</kbd> indents.
        </p>
      </section>
      <DraftList workspace={workspace} onOpen={onOpen} />
    </div>
  );
}
