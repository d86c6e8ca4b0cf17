import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { EXTENSIONS } from "../../languages/languages.ts";
import { count } from "../../text/numbers.ts";
import { MOST_FILES, MOST_ZIP_BYTES } from "./limits.ts";

interface Props {
  /** There are hand-ins already, so it takes less room. */
  small: boolean;
  disabled: boolean;
  onFiles(files: File[]): void;
}

/** Takes files that are chosen, or dropped anywhere on the page. */
export function Intake({ small, disabled, onFiles }: Props): JSX.Element {
  useEffect(() => {
    const mounted = new AbortController();
    function drop(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    }
    addEventListener("dragover", drop, mounted);
    addEventListener("drop", drop, mounted);
    return () => mounted.abort();
  }, []);

  function choose(input: HTMLInputElement): void {
    onFiles([...(input.files ?? [])]);
    input.value = "";
  }

  return (
    <label class={small ? "tool playground-open" : "mark-drop playground-open"}>
      <input
        type="file"
        multiple
        aria-label="Hand-ins"
        disabled={disabled}
        accept={[".json", ".zip", ...EXTENSIONS].join()}
        onChange={({ currentTarget }) => choose(currentTarget)}
      />
      {small ? (
        "Add hand-ins"
      ) : (
        <>
          <b>Drop hand-ins here, or choose them</b>
          <span>
            Files saved by Hand in, plain JavaScript, TypeScript and Python files, or the zip from
            your course system: up to {count(MOST_FILES)} files and {MOST_ZIP_BYTES / 1e6} MB.
          </span>
          <span>Each is run in a sandbox in this browser. Nothing is uploaded.</span>
        </>
      )}
    </label>
  );
}
