import type { ComponentChildren } from "preact";
import { Popover } from "../../debugger/controls/Popover.tsx";
import type { Params, Setup, Totals } from "../../debugger/puzzle.ts";
import type { Listing } from "../../languages/listing.ts";
import type { Moment } from "../../runtime/moment.ts";
import { plural } from "../../text/numbers.ts";
import { named } from "../kit/board/geometry.ts";
import { markedSquare, squareOf, touches } from "../kit/coordinates.ts";
import { type Options, spellSquare } from "../kit/options.ts";
import { estimateMarks } from "./estimate.ts";
import { explain } from "./explain.ts";
import { narrate, TOURS } from "./narrate.ts";
import { note } from "./note.ts";
import { Picture } from "./Picture.tsx";
import { direction, inputOf, type Rules, readRules } from "./rules.ts";
import { Settings } from "./Settings.tsx";
import type { Search } from "./search.ts";
import { callOf, cursorOf, FREE, setUp } from "./state.ts";

/** How one knight's listing differs from the plain one. */
export interface Variant extends Partial<Omit<Search, "rules">> {
  program: string;
  listing: Listing;
  /** The default board's side, and the largest allowed. */
  side?: number;
  maxSide?: number;
  /** The listing's input beyond the plain one's. */
  input?: object;
  /** More settings, above the usual ones. `change` takes only the options that change. */
  fields?(change: (params: Params) => void): ComponentChildren;
  /** Gives what replaces or adds to the plain totals. */
  totals?(rules: Rules, plain: Totals): Partial<Totals>;
  /** Gives what replaces or adds to the plain setup. Fall back on `plain` for shared lines. */
  extend?(plain: Setup, search: Search): Partial<Setup>;
}

export function knightSetup(options: Options, variant: Variant): Setup {
  const { program, listing, side = 5, maxSide = 12, cursor = cursorOf, amend, overlay } = variant;
  const rules = readRules(options, side, maxSide);
  const search = { rules, cursor, amend, overlay };
  const { params, problems } = options;
  const title = `${rules.width} × ${rules.height}`;

  const plain: Setup = {
    run: { program, input: { ...inputOf(rules), ...variant.input } },
    listing,
    params,
    problems,
    title,
    settings: (change) => (
      <Popover
        label={title}
        name={`Board size, ${title}`}
        help="Change the board, the start square or the move order."
      >
        {() => (
          <Settings
            rules={rules}
            maxSide={maxSide}
            fields={variant.fields}
            change={(changed) => change({ ...params, ...changed })}
          />
        )}
      </Popover>
    ),
    picture: (props) => <Picture {...props} search={search} />,
    narrate: (view) => narrate(search, view),
    note: (view, frame) => note(search, view, frame),
    choices: (view, frame) => cursor(rules, view, frame),
    totals: {
      solution: TOURS,
      full: { level: rules.width * rules.height, mark: ["square", "squares"] },
      estimate: () => estimateMarks(inputOf(rules)),
      peak: "Longest path",
      census: { width: rules.width, height: rules.height },
    },
    board: {
      squareOf,
      touches: (square) => touches(rules, square),
      pick: (square) => ({ ...params, start: spellSquare(square) }),
      nextMark: {
        square: markedSquare,
        explain: (view, next, guess) => explain(search, view, next, guess),
      },
      text: (view) => boardText(rules, view),
    },
    tree: {
      label: ({ frame, caller, inside }) => {
        if (caller && !inside.marks) return undefined;
        const { x, y } = callOf(frame);
        const square = { x, y };
        return { label: named(square), via: caller && direction(callOf(caller), square), square };
      },
    },
  };
  const totals = { ...plain.totals, ...variant.totals?.(rules, plain.totals) };
  return { ...plain, totals, ...variant.extend?.(plain, search) };
}

/** For a listing that never stops early, so that what it does not find does not exist. */
export function exhaustive({ width, height }: Rules): Partial<Totals> {
  const reason = {
    text: "Why no 4 × 4 tour can exist",
    path: "/chapters/four-against-five/#a-short-proof-says-why",
  };
  return {
    summary: ({ solutions }) =>
      solutions
        ? `${plural(solutions, TOURS)} from this square`
        : "every path tried, none is a tour",
    whyNone: width === 4 && height === 4 ? reason : undefined,
  };
}

function boardText({ width, height }: Rules, view: Moment): string {
  const digits = String(width * height - 1).length;
  return setUp(view.outer)
    .board.map((row) =>
      row.map((move) => String(move === FREE ? "." : move).padStart(digits)).join(" "),
    )
    .join("\n");
}
