import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../debugger/controls/export.ts";
import { plural } from "../../text/numbers.ts";
import { loadBackup, saveBackup } from "./backup.ts";

export function BackupButtons({ onLoad }: { onLoad(): void }): JSX.Element {
  const [result, setResult] = useState<number | Error>();

  async function load(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    setResult(await loadBackup(file).catch((error: Error) => error));
    input.value = "";
    onLoad();
  }

  return (
    <>
      <p>Browsers can clear what a site stores. One file keeps all your drafts and progress.</p>
      <p class="sidebar-tools">
        <button
          type="button"
          class="tool"
          onClick={() => download("knightstep-backup.json", "application/json", saveBackup())}
        >
          Save backup
        </button>
        <label class="tool playground-open">
          Load backup
          <input type="file" accept=".json" onChange={({ currentTarget }) => load(currentTarget)} />
        </label>
      </p>
      {typeof result === "number" && (
        <p role="status">Loaded your progress and {plural(result, ["new draft", "new drafts"])}.</p>
      )}
      {result instanceof Error && (
        <p class="alert" role="alert">
          {result.message}
        </p>
      )}
    </>
  );
}
