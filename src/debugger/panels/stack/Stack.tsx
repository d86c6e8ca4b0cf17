import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { count, plural } from "../../../text/numbers.ts";
import { rove } from "../../controls/keys.ts";
import { PanelHead } from "../../layout/PanelHead.tsx";
import type { Choice, PictureProps } from "../../puzzle.ts";
import type { Session } from "../../session.ts";
import { frameText } from "../callText.ts";
import { Fill } from "../Fill.tsx";
import { Output } from "../Output.tsx";
import { sameSquare } from "../squares.ts";
import { useRowsInView } from "../useRowsInView.ts";
import { Row } from "./Row.tsx";
import "./stack.css";
import "./chips.css";

/** Calls are hidden this many at a time: a list that slid by one would have every row moved. */
const BATCH = 20;

interface Props extends Pick<PictureProps, "frame" | "lit" | "onPoint"> {
  session: Session;
  /** Whether to show what was printed, in the place of a stack that the end has left empty. */
  printed: boolean;
  onFrame(frame: number): void;
}

export function Stack({ session, frame, lit, printed, onFrame, onPoint }: Props): JSX.Element {
  const { view, setup } = session;
  const list = useRef<HTMLOListElement>(null);
  const [from, to] = useRowsInView(list, 20);
  const hidden = Math.ceil((view.depth - view.stack.length) / BATCH) * BATCH;
  const cursorOf = (index: number): Choice[] =>
    (setup.choices?.(view, index) ?? []).map(({ label, state }) => ({ label, state }));
  const last = view.last ?? view.previous;
  const leave = (): void => onPoint(undefined);
  const point = (event: Event): void => {
    const call = view.stack[rowOf(event)];
    onPoint(call && setup.board.squareOf?.(call));
  };
  return (
    <div class="panel stack" data-chips={!!setup.chips} data-cursors={!!setup.choices}>
      <PanelHead session={session} id="stack" title={printed ? "Output" : "Call stack"}>
        {view.depth > 1 && <span class="stack-depth">{count(view.depth)} deep</span>}
      </PanelHead>
      <Fill>
        <ol
          ref={list}
          aria-label="Call stack"
          tabIndex={-1}
          onKeyDown={rove}
          onClick={(event) => onFrame(Math.max(0, rowOf(event)))}
          onPointerOver={point}
          onFocusIn={point}
          onPointerLeave={leave}
          onFocusOut={leave}
        >
          {view.stack.slice(0, view.depth - hidden).map((call, index) => {
            const inView = index >= from && index < to;
            return (
              <Row
                key={view.depth - index}
                call={frameText(setup, view, index)}
                cursor={inView ? JSON.stringify(cursorOf(index)) : "[]"}
                line={inView && !setup.choices ? call.stop.line : undefined}
                far={!inView}
                chosen={index === frame}
                lit={!!lit && sameSquare(setup.board.squareOf?.(call), lit)}
              />
            );
          })}
        </ol>
        {hidden > 0 && <p>and {plural(hidden, ["more call", "more calls"])}</p>}
        {printed && <Output output={view.output} />}
        {!printed && !view.depth && last?.stack[0] && (
          <p class="stack-over">
            <code>{frameText(setup, last, 0)}</code> has returned, so the stack is empty again.
          </p>
        )}
      </Fill>
    </div>
  );
}

function rowOf({ currentTarget, target }: Event): number {
  return [...(currentTarget as Element).children].findIndex((row) => row.contains(target as Node));
}
