import type { JSX } from "preact";
import { useState } from "preact/hooks";
import lazy from "preact-iso/lazy";
import { Popover } from "../../debugger/controls/Popover.tsx";
import type { Params } from "../../debugger/puzzle.ts";
import type { Grid } from "./rules.ts";

const Form = lazy(() => import("./Form.tsx"));

interface Props {
  params: Params;
  givens: Grid;
  /** A grid from the address that could not be used, offered for repair. */
  refused?: string;
  change(params: Params): void;
}

export function Settings({ refused, change, ...props }: Props): JSX.Element {
  const [typed, setTyped] = useState<{ text?: string; over: string }>();
  const current = props.params.grid;
  return (
    <Popover label="Sudoku" name="Settings: sudoku" help="Paste a sudoku, or choose a sample.">
      {(close) => (
        <Form
          {...props}
          draft={typed?.over === current ? typed.text : refused}
          onDraft={(text) => setTyped({ text, over: current })}
          change={change}
          close={close}
        />
      )}
    </Popover>
  );
}
