import type { JSX } from "preact";
import { BUTTONS, isIdle } from "../../../debugger/controls/actions.ts";
import { Present } from "../../../debugger/controls/Present.tsx";
import { callText } from "../../../debugger/panels/callText.ts";
import { Words } from "../../../debugger/panels/Words.tsx";
import type { Control } from "../../../debugger/parts.ts";
import type { Puzzle } from "../../../debugger/puzzle.ts";
import { useTwin } from "../../../debugger/useTwin.ts";
import { spellerOf } from "../../../languages/listing.ts";
import { WithPuzzles } from "../../../puzzles/WithPuzzles.tsx";
import { type Opening, useFigure } from "../../useFigure.ts";
import { BoardFace } from "./BoardFace.tsx";
import { CodeFace } from "./CodeFace.tsx";
import "./cards.css";

/** What a card shows, and how many have a place on the table. */
const FACES = {
  "code-cards": { Face: CodeFace, places: 4 },
  "board-cards": { Face: BoardFace, places: 8 },
};

export type Faces = keyof typeof FACES;

interface Props extends Opening {
  drawing: Faces;
  controls?: Control[];
}

function Table({
  puzzle,
  drawing,
  controls = [],
  ...run
}: Props & { puzzle: Puzzle }): JSX.Element {
  const { session, variables } = useTwin(useFigure(puzzle, run));
  const { setup, view, mode, fault, send } = session;
  const { Face, places } = FACES[drawing];
  const spell = spellerOf(setup.listing);
  const dealt = Math.min(places, view.stack.length);

  function card(place: number): JSX.Element {
    const index = dealt - 1 - place;
    const frame = variables.stack[index];
    if (!frame) return <li key={`free ${place}`} class="card-place" aria-hidden="true" />;
    const leaving = view.returning?.value === undefined ? "" : ` ${spell(view.returning.value)}`;
    const own = frame.stop.kind === "return" ? `returns${leaving}` : "running";
    return (
      <li key={view.depth - index} class={index ? "card" : "card card-running"}>
        <p class="card-title">
          <b>{callText(frame, spell)}</b> <span class="card-state">{index ? "waiting" : own}</span>
        </p>
        <Face setup={setup} view={view} frame={frame} index={index} />
      </li>
    );
  }

  return (
    <div
      class={`cards ${drawing}`}
      data-debugger
      data-state={mode}
      data-step={view.step}
      tabIndex={-1}
    >
      <div class="cards-controls">
        {controls.map((control) => {
          const action = BUTTONS[control as keyof typeof BUTTONS];
          return (
            <button
              type="button"
              class={control === "step" ? "button primary" : "button"}
              aria-disabled={isIdle(action, session)}
              onClick={() => send(action.command)}
            >
              {action.name}
            </button>
          );
        })}
        <Present session={session} usual={controls.includes("step") ? "step" : "move"} />
      </div>
      <ol aria-label="Frames, oldest first">
        {Array.from({ length: places }, (_, place) => card(place))}
      </ol>
      <p class="cards-words" role={fault ? "alert" : "status"}>
        <span>
          {fault ? (
            `${fault} Reload the page to try again.`
          ) : (
            <Words sentence={setup.narrate(view)} />
          )}
        </span>
      </p>
    </div>
  );
}

/** The call stack as a row of cards, one for each frame. A deep stack shows its newest. */
export function Cards(props: Props): JSX.Element {
  return (
    <WithPuzzles ids={[props.program]}>
      {([puzzle]) => <Table {...props} puzzle={puzzle as Puzzle} />}
    </WithPuzzles>
  );
}
