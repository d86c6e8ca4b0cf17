import type { JSX } from "preact";
import { focusFirst, rove } from "../../controls/keys.ts";
import { Popover } from "../../controls/Popover.tsx";
import type { Folds } from "./useTree.ts";

interface Props {
  folds: Folds;
  /** Whether some calls are left out unless the reader asks. */
  hidesCalls: boolean;
  onFolds(folds: Folds): void;
  onExport(): void;
}

export function TreeMenu({ folds, hidesCalls, onFolds, onExport }: Props): JSX.Element {
  const { allCalls = false } = folds;
  const refold = (all: Folds["all"]): void => onFolds({ opened: new Map(), all, allCalls });
  return (
    <Popover label="⋯" name="Tree options" class="tool">
      {(close) => {
        const item = (name: string, act: () => void, pressed?: boolean): JSX.Element => (
          <button
            type="button"
            class="sheet-item"
            aria-pressed={pressed}
            onClick={() => {
              close();
              act();
            }}
          >
            {name}
          </button>
        );
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: the keys are those of its buttons
          <div class="tree-menu" onKeyDown={rove} ref={focusFirst}>
            {item("Unfold all", () => refold("unfolded"))}
            {item("Fold all", () => refold("folded"))}
            {hidesCalls &&
              item("Show all calls", () => onFolds({ ...folds, allCalls: !allCalls }), allCalls)}
            {item("Export tree as SVG", onExport)}
            <p>
              Blue is the current path, gold a solution, dashed still to come, and purple answered
              from a memo. Orange rings mark repeats.
            </p>
            <p>
              Choose a node to go there, or the ▲ under it to unfold it. Drag to move about. Pinch,
              or hold Ctrl and scroll, to zoom.
            </p>
          </div>
        );
      }}
    </Popover>
  );
}
