import type { JSX } from "preact";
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
  const { setup, breakpoints, send } = session;
  const when = setup.touches?.(square);
  const changes = movable && setup.pick?.(square);
  const others = breakpoints.filter(
    (point) => point.kind !== "watch" || !sameSquare(point.square, square),
  );
  const watching = others.length < breakpoints.length;

  const item = (name: string, act: () => void): JSX.Element => (
    <button
      type="button"
      class="sheet-item"
      onClick={() => {
        act();
        onDone();
      }}
    >
      {name}
    </button>
  );

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys are those of its buttons
    <div onKeyDown={rove} ref={focusFirst}>
      <p class="sheet-title">Square {squareText(square)}</p>
      {when &&
        item(watching ? "Stop watching this square" : "Watch this square", () =>
          send({
            type: "breakpoints",
            breakpoints: watching ? others : [...others, { kind: "watch", square, when }],
          }),
        )}
      {when && item("When was this square marked?", () => send(travel({ to: "marked", when })))}
      {changes &&
        item("start" in changes ? "Start here" : "Change this square and start again", () =>
          alter(session, changes),
        )}
    </div>
  );
}
