import type { JSX } from "preact";
import type { Setup } from "../../../debugger/puzzle.ts";
import type { View } from "../../../runtime/moment.ts";

function ignore(): void {}

/** A puzzle's picture at one step, with nothing to press. */
export function Still({ setup, view }: { setup: Setup; view: View }): JSX.Element {
  const props = { view, frame: 0, cursor: false, watched: [], onPoint: ignore, onPick: ignore };
  return <>{setup.picture?.(props)}</>;
}
