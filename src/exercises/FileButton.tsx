import type { JSX } from "preact";

interface Props {
  label: string;
  onFile(file: File): void;
}

/** Opens one of Knightstep's own files. */
export function FileButton({ label, onFile }: Props): JSX.Element {
  function choose(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) onFile(file);
  }
  return (
    <label class="tool playground-open">
      {label}
      <input type="file" accept=".json" onChange={({ currentTarget }) => choose(currentTarget)} />
    </label>
  );
}
