import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Popover } from "../../debugger/controls/Popover.tsx";
import type { Params } from "../../debugger/puzzle.ts";
import type { Draft } from "./Form.tsx";
import { Form } from "./Form.tsx";
import type { Grid } from "./rules.ts";

interface Props {
  params: Params;
  givens: Grid;
  /** A grid from the address that could not be used, offered for repair. */
  refused?: string;
  change(params: Params): void;
}

/** Holds the draft, so that it outlives the form. */
export function Settings({ refused, ...props }: Props): JSX.Element {
  const [draft, setDraft] = useState<Draft>();

  useLayoutEffect(() => {
    setDraft((old) => (refused ? { text: refused, shown: true } : old && { ...old, shown: false }));
  }, [refused, props.params.grid]);

  return (
    <Popover label="Settings" name="Settings: sudoku" help="Paste a sudoku, or choose a sample.">
      {(close) => <Form {...props} draft={draft} onDraft={setDraft} close={close} />}
    </Popover>
  );
}
