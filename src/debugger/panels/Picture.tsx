import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { alter } from "../controls/actions.ts";
import { Sheet } from "../controls/Sheet.tsx";
import { onDemand } from "../onDemand.tsx";
import type { PictureProps, Square } from "../puzzle.ts";
import type { Session } from "../session.ts";
import { squareText } from "./squares.ts";

const SquareMenu = onDemand("The menu", async () => (await import("./SquareMenu.tsx")).SquareMenu);

const LEGEND = ["rejected", "explored", "trying", "waiting"];

interface Props extends Pick<PictureProps, "frame" | "cursor" | "lit" | "onPoint"> {
  session: Session;
  /** Whether a square may change the options. A figure whose caption describes one run says no. */
  movable: boolean;
  /** Takes the reader's picks while a prediction waits for one. */
  onGuess?(square: Square): void;
}

/** What a picture is told of the run. */
export function picturing({ view, breakpoints }: Session): Pick<PictureProps, "view" | "watched"> {
  const watched = breakpoints.flatMap((point) => (point.kind === "watch" ? point.square : []));
  return { view, watched };
}

export function Picture({ session, movable, onGuess, ...shown }: Props): JSX.Element {
  const { setup, view, mode } = session;
  const head = useRef<HTMLDivElement>(null);
  const [picked, setPicked] = useState<Square>();
  const close = (): void => setPicked(undefined);

  const latest = useRef(pick);
  latest.current = pick;
  const drawing = useMemo(
    () => setup.picture?.({ ...shown, ...picturing(session), onPick: (at) => latest.current(at) }),
    [setup, view, session.breakpoints, shown.frame, shown.cursor, shown.lit],
  );

  function pick(square: Square): void {
    const changes = movable && setup.board.pick?.(square);
    if (onGuess) onGuess(square);
    else if (changes && !view.step && mode !== "running") alter(session, changes);
    else if (changes || setup.board.touches) setPicked(square);
  }

  return (
    <>
      <div class="picture-top" ref={head} />
      {drawing}
      {shown.cursor && setup.choices && (
        <p class="legend">
          {LEGEND.map((meaning) => (
            <span key={meaning}>
              <span class="shape" data-meaning={meaning} /> {meaning}
            </span>
          ))}
        </p>
      )}
      <Sheet
        name={picked ? `Square ${squareText(picked)}` : "Square"}
        anchor={head}
        open={!!picked}
        page={picked && squareText(picked)}
        onToggle={(open) => open || close()}
      >
        {picked && (
          <SquareMenu key={picked} {...{ session, movable }} square={picked} onDone={close} />
        )}
      </Sheet>
    </>
  );
}
