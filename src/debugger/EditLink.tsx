import type { JSX } from "preact";
import { href } from "../text/href.ts";
import type { Setup } from "./puzzle.ts";

interface Props {
  setup: Setup;
  class?: string;
}

/** Opens a built-in listing in the playground, with its current options. */
export function EditLink({ setup, class: kind = "tool" }: Props): JSX.Element {
  const keys = new URLSearchParams({ edit: setup.run.program, ...setup.params });
  return (
    <a class={kind} href={`${href("/playground/")}#${keys}`}>
      Edit this code
    </a>
  );
}
