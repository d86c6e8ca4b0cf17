import type { ComponentChildren, JSX } from "preact";
import type { LanguageId } from "../languages/ids.ts";
import { EXTENSIONS, LANGUAGES } from "../languages/languages.ts";
import type { Move } from "../runtime/move.ts";
import type { Workspace } from "./drafts/useWorkspace.ts";

interface Props {
  workspace: Workspace;
  language: LanguageId;
  hidden: boolean;
  onRun(start?: Move): void;
  onFile(file: File): void;
  /** The buttons that share the code. */
  children: ComponentChildren;
}

export function EditingBar(props: Props): JSX.Element {
  const { workspace, language, hidden, onRun, onFile, children } = props;

  function pick(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    if (file) onFile(file);
    input.value = "";
  }

  return (
    <div class="playground-bar" hidden={hidden}>
      <button
        type="button"
        class="tool tool-main playground-switch"
        disabled={!workspace.code}
        onClick={() => onRun()}
      >
        Debug
      </button>
      <button
        type="button"
        class="tool"
        disabled={!workspace.code}
        onClick={() => onRun({ to: "end" })}
      >
        Run to end
      </button>
      <input
        class="playground-name"
        aria-label="Draft name"
        maxLength={200}
        value={workspace.code?.name ?? ""}
        onInput={({ currentTarget }) => workspace.edit({ name: currentTarget.value })}
      />
      <select
        aria-label="Run as"
        value={language}
        onChange={({ currentTarget }) =>
          workspace.edit({ language: currentTarget.value as LanguageId })
        }
      >
        {Object.values(LANGUAGES).map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <div class="playground-files">
        <label class="tool playground-open">
          Open file
          <input
            type="file"
            disabled={!workspace.code}
            accept={[...EXTENSIONS, ".txt"].join()}
            onChange={({ currentTarget }) => pick(currentTarget)}
          />
        </label>
        {children}
      </div>
    </div>
  );
}
