import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { download } from "../debugger/controls/export.ts";
import { type HandIn, writeHandIn } from "./handIn.ts";
import { rememberName, studentName } from "./progress.ts";
import { storedName } from "./stored.ts";

interface Props {
  work: Omit<HandIn, "name">;
  onSaved(fileName: string): void;
  onCancel(): void;
}

export function HandInForm({ work, onSaved, onCancel }: Props): JSX.Element {
  const [name, setName] = useState(studentName);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), []);

  function submit(event: Event): void {
    event.preventDefault();
    const file = storedName(`${name} ${work.exercise}`, "hand-in");
    rememberName(name.trim());
    download(file, "application/json", writeHandIn({ name: name.trim(), ...work }));
    onSaved(file);
  }

  return (
    <form
      class="notice hand-in"
      aria-label="Hand in"
      onSubmit={submit}
      onKeyDown={({ key }) => key === "Escape" && onCancel()}
    >
      <p>This saves your name and the code below as one file, for you to give to your teacher.</p>
      <label>
        Your name
        <input
          ref={field}
          value={name}
          required
          pattern=".*\S.*"
          maxLength={100}
          autocomplete="name"
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <button type="submit" class="tool tool-main">
        Save the file
      </button>
      <button type="button" class="tool" onClick={onCancel}>
        Cancel
      </button>
    </form>
  );
}
