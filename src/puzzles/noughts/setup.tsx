import type { Input } from "../../../content/programs/minimax.ts";
import { Popover } from "../../debugger/controls/Popover.tsx";
import { onDemand } from "../../debugger/onDemand.tsx";
import type { Params, Setup } from "../../debugger/puzzle.ts";
import type { Listing } from "../../languages/listing.ts";
import { plural } from "../../text/numbers.ts";
import { contains } from "../kit/board/geometry.ts";
import { Options } from "../kit/options.ts";
import { explain, narrate, note } from "./narrate.ts";
import { cut, label } from "./nodes.ts";
import { Picture } from "./Picture.tsx";
import { afterClick, readPosition, spellPosition } from "./readPosition.ts";
import { EMPTY_POSITION, indexOf, inputOf, ORDER_NAMES, ORDERS, squareAt } from "./rules.ts";
import { choices, type Game, localsOf, text } from "./state.ts";

const Form = onDemand("The settings", async () => (await import("./Form.tsx")).Form);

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
    totals: {
      solution: ["game", "games"],
      full: { level: position.filter((piece) => !piece).length, mark: ["square", "squares"] },
      counters: { calls: "Positions", marks: "Moves", solutions: "Games" },
      endsOnResult: true,
      summary: ({ calls }) => plural(calls, ["position", "positions"]),
    },
    board: {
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
      nextMark: {
        square: (next) => squareAt(localsOf(next.stack[0]).square),
        explain: (...args) => explain(game, ...args),
      },
      text,
    },
    tree: {
      label,
      cut: game.pruning ? cut : undefined,
    },
  };
}

export function paramsOf({ position, order }: Input): Params {
  const [name = ""] = Object.entries(ORDERS).find(([, one]) => String(one) === String(order)) ?? [];
  return { position: spellPosition(position), order: name };
}
