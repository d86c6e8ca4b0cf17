import { Popover } from "../../debugger/controls/Popover.tsx";
import type { Listing, Params, Setup } from "../../debugger/puzzle.ts";
import { contains } from "../kit/board/geometry.ts";
import { localsOf } from "../kit/cursor.ts";
import { Options } from "../kit/options.ts";
import { Form } from "./Form.tsx";
import { explain, narrate, note } from "./narrate.ts";
import { Picture } from "./Picture.tsx";
import { afterClick, readPosition, spellPosition } from "./readPosition.ts";
import { EMPTY_POSITION, indexOf, inputOf, ORDER_NAMES, ORDERS, squareAt } from "./rules.ts";
import { choices, type Game, type Locals, text } from "./state.ts";
import { cut, twig } from "./twigs.ts";

export function gameSetup(program: string, listing: Listing, given: Params): Setup {
  const typed = given.position?.trim() || spellPosition(EMPTY_POSITION);
  const { position = EMPTY_POSITION, problem } = readPosition(typed);
  const options = new Options(given);
  const moves = options.choice("order", "reading", ["reading", "centre", "edges"]);
  const game: Game = { position, order: ORDERS[moves], pruning: program === "alpha-beta" };
  const params = { position: spellPosition(position), ...options.params };
  const refusal = `Cannot use position “${typed.slice(0, 40)}”. ${problem} Using the empty board instead.`;

  return {
    run: { program, input: inputOf(position, game.order) },
    listing,
    params,
    problems: problem ? [refusal, ...options.problems] : options.problems,
    title: ORDER_NAMES[moves],
    noun: ["game", "games"],
    fullLevel: position.filter((piece) => !piece).length,
    counters: { calls: "Positions", marks: "Moves", solutions: "Games" },
    settings: (change) => (
      <Popover
        label="Position"
        name="Settings: position"
        help="Set up a position, or reorder the moves."
      >
        {() => <Form position={position} params={params} change={change} />}
      </Popover>
    ),
    picture: (props) => <Picture {...props} game={game} />,
    narrate: (view) => narrate(game, view),
    note,
    choices,
    squareOf: ({ variables: { square } }) =>
      typeof square === "number" ? squareAt(square) : undefined,
    touches: (square) =>
      contains({ width: 3, height: 3 }, square)
        ? [{ variable: "square", is: "=", value: indexOf(square) }]
        : undefined,
    pick: (square) => {
      const next = afterClick(position, indexOf(square));
      return next && { ...params, position: spellPosition(next) };
    },
    twig,
    cut: game.pruning ? cut : undefined,
    nextMark: {
      square: (next) => squareAt(localsOf<Locals>(next.stack[0]).square),
      explain: (...args) => explain(game, ...args),
    },
    text,
  };
}
