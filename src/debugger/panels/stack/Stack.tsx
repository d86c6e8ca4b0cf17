import type { JSX } from "preact";
import { spellerOf } from "../../../languages/listing.ts";
import { plural } from "../../../text/numbers.ts";
import { rove } from "../../controls/keys.ts";
import type { PictureProps } from "../../puzzle.ts";
import type { Session } from "../../session.ts";
import { callText } from "../callText.ts";
import { sameSquare } from "../squares.ts";
import { Row } from "./Row.tsx";
import "../meanings.css";
import "./stack.css";

/** Calls are hidden this many at a time: a list that slid by one would have every row moved. */
const BATCH = 20;

export interface StackProps extends Pick<PictureProps, "frame" | "lit" | "onPoint"> {
  session: Session;
  onFrame(frame: number): void;
}

export function Stack({ session, frame, lit, onFrame, onPoint }: StackProps): JSX.Element {
  const { view, setup } = session;
  const hidden = Math.ceil((view.depth - view.stack.length) / BATCH) * BATCH;
  const leave = (): void => onPoint(undefined);
  const point = (event: Event): void => {
    const call = view.stack[rowOf(event)];
    onPoint(call && setup.board.squareOf?.(call));
  };
  return (
    <div class="stack">
      <ol
        aria-label="Call stack"
        tabIndex={-1}
        onKeyDown={rove}
        onClick={(event) => onFrame(Math.max(0, rowOf(event)))}
        onPointerOver={point}
        onFocusIn={point}
        onPointerLeave={leave}
        onFocusOut={leave}
      >
        {view.stack.slice(0, view.depth - hidden).map((call, index) => (
          <Row
            key={view.depth - index}
            call={setup.frameLabel?.(view, index) ?? callText(call, spellerOf(setup.listing))}
            cursor={(setup.choices?.(view, index) ?? [])
              .map(({ label, state }) => `${label} ${state}`)
              .join(", ")}
            line={setup.choices ? undefined : call.stop.line}
            deep={index > 30}
            chosen={index === frame}
            lit={!!lit && sameSquare(setup.board.squareOf?.(call), lit)}
          />
        ))}
      </ol>
      {hidden > 0 && <p>and {plural(hidden, ["more call", "more calls"])} beneath</p>}
      {!view.depth && <p>Empty: every call has returned.</p>}
    </div>
  );
}

function rowOf({ currentTarget, target }: Event): number {
  return [...(currentTarget as Element).children].findIndex((row) => row.contains(target as Node));
}
