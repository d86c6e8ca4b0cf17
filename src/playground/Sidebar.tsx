import type { JSX } from "preact";
import type { Language } from "../languages/language.ts";
import { useLanguage } from "../languages/useLanguage.ts";
import { href } from "../text/href.ts";
import type { Code } from "./code.ts";
import { DraftList } from "./drafts/DraftList.tsx";
import type { Workspace } from "./drafts/useWorkspace.ts";
import { examplesIn } from "./examples.ts";

interface Props {
  workspace: Workspace;
  /** That of the code in the editor. */
  language: Language;
  onOpen(code: Code): void;
}

export function Sidebar({ workspace, language: { comment }, onOpen }: Props): JSX.Element {
  const examples = examplesIn(useLanguage());
  return (
    <div class="playground-side">
      <section class="sidebar-section">
        <h2 class="eyebrow">Start from</h2>
        <ul>
          {examples.map((example) => (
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
          Paste Python, JavaScript or TypeScript. Python is the real thing, with its standard
          library. Your code runs in this browser and is sent nowhere.
        </p>
        <p>
          Moves and solutions are found for you. To name them yourself, end a line with{" "}
          <code>{comment} @mark</code>, <code>{comment} @unmark</code> or{" "}
          <code>{comment} @solution</code>.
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
