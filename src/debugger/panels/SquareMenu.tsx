import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Condition } from "../../runtime/execution.ts";
import type { Breakpoint } from "../../runtime/move.ts";
import { alter, travel } from "../controls/actions.ts";
import { focusFirst, rove } from "../controls/keys.ts";
import type { Square } from "../puzzle.ts";
import type { Session } from "../session.ts";
import { sameSquare, squareText } from "./squares.ts";

interface Props {
  session: Session;
  square: Square;
  movable: boolean;
  onDone(): void;
}

/** What a click on a square offers in mid-run, where acting at once could lose the reader's place. */
export function SquareMenu({ session, square, movable, onDone }: Props): JSX.Element {
  const { setup, view, breakpoints, send } = session;
  const [remark, setRemark] = useState("");
  const when = setup.board.touches?.(square);
  const changes = movable && setup.board.pick?.(square);
  const others = breakpoints.filter(
    (point) => point.kind !== "watch" || !sameSquare(point.square, square),
  );
  const watching = others.length < breakpoints.length;

  function watch(when: Condition[]): void {
    const added: Breakpoint[] = watching ? [] : [{ kind: "watch", square, when }];
    send({ type: "breakpoints", breakpoints: [...others, ...added] });
    onDone();
  }

  function findMark(when: Condition[]): void {
    const question = { topic: "peek", from: view.step, move: { to: "marked", when } } as const;
    session.ask<"peek">(question, new AbortController().signal).then(({ step, previous }) => {
      if (step !== view.step) {
        send(travel({ to: "step", step }));
        return onDone();
      }
      const justMarked = previous && previous.counters.marks < view.counters.marks;
      const here = justMarked && sameSquare(setup.board.nextMark?.square(view), square);
      setRemark(here ? "Just now, by the last step." : "It has not been marked so far.");
    }, onDone);
  }

  const item = (name: string, act: () => void): JSX.Element => (
    <button type="button" class="sheet-item" onClick={act}>
      {name}
    </button>
  );

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys are those of its buttons
    <div onKeyDown={rove} ref={focusFirst}>
      <p class="sheet-title">Square {squareText(square)}</p>
      {when &&
        item(watching ? "Stop watching this square" : "Watch this square", () => watch(when))}
      {when && item("When was this square marked?", () => findMark(when))}
      <p class="sheet-remark" aria-live="polite">
        {remark}
      </p>
      {changes &&
        item(
          changes.start === `${square.x},${square.y}`
            ? "Start here"
            : "Change this square and restart",
          () => {
            alter(session, changes);
            onDone();
          },
        )}
    </div>
  );
}
