import type { JSX } from "preact";
import type { Setup } from "../../../debugger/puzzle.ts";
import { spellerOf } from "../../../languages/listing.ts";
import type { Frame, View } from "../../../runtime/moment.ts";

export interface FaceProps {
  setup: Setup;
  view: View;
  /** `view.stack[index]`, with its variables as the reader's language has them. */
  frame: Frame;
  index: number;
}

/** The call's own copy of the function, and its own variables. */
export function CodeFace({ setup: { listing }, frame }: FaceProps): JSX.Element {
  const spell = spellerOf(listing);
  const own = listing.declarations.filter(({ from }) => from >= 1).map(({ name }) => name);
  return (
    <>
      <pre>
        {listing.lines.map(({ tokens }, at) => (
          <span class={at + 1 === frame.stop.line ? "card-line" : undefined}>
            {tokens.map(([text, kind]) => (kind ? <span data-token={kind}>{text}</span> : text))}
          </span>
        ))}
      </pre>
      <p class="card-variables">
        {[...new Set([...frame.params, ...own])].map((name) => (
          <span>
            {name} = <b>{name in frame.variables ? spell(frame.variables[name]) : "?"}</b>{" "}
          </span>
        ))}
      </p>
    </>
  );
}
