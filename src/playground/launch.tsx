/** Everything that needs the compiler, the engine or the debugger. Loaded when code first runs. */
import type { JSX } from "preact";
import { readBookmark } from "../debugger/links.ts";
import type { Params } from "../debugger/puzzle.ts";
import type { Session } from "../debugger/session.ts";
import { hasTag } from "../languages/listing.ts";
import { loadPuzzle, PROGRAMS } from "../puzzles/catalog.ts";
import type { Move } from "../runtime/move.ts";
import { inSandbox } from "../sandbox/frame.ts";
import { carry } from "./carry.ts";
import type { Code } from "./code.ts";
import { prepareWithListing } from "./program.ts";
import { Running } from "./Running.tsx";
import type { Origin } from "./views/puzzlePicture.ts";
import { setupOf } from "./views/setup.tsx";

export { missingCall } from "./program.ts";

export interface Launch {
  start?: Move;
  /** A shared link's keys, such as `step`. */
  bookmark?: Params;
  /** The run before this one, whose breakpoints carry over. */
  last?: Session;
  onSession(session: Session): void;
}

async function originOf({ from }: Code): Promise<Origin | undefined> {
  if (!from || !PROGRAMS.some(({ id }) => id === from.program)) return undefined;
  return { puzzle: await loadPuzzle(from.program), params: from.params };
}

export async function launch(code: Code, options: Launch): Promise<JSX.Element> {
  const { last, onSession } = options;
  const { prepared, listing } = await prepareWithListing(code);
  const origin = await originOf(code);
  const setup = setupOf(code.name, listing, origin);
  const { problems, ...bookmark } = readBookmark(options.bookmark ?? {}, setup);
  if (last) bookmark.breakpoints.push(...carry(last.breakpoints, last.setup.listing, listing));

  // An edited listing starts where the built-in one does, past its set-up.
  const tag = origin?.puzzle.configure(origin.params).listing.lines.find(({ tag }) => tag)?.tag;
  const first = tag && hasTag(listing, tag) ? ({ to: "line", tag, nth: 1 } as const) : undefined;
  return (
    <Running
      key={prepared}
      {...{ bookmark, onSession }}
      setup={{ ...setup, problems }}
      spawn={inSandbox(prepared)}
      start={options.start ?? (bookmark.step > 0 ? undefined : first)}
    />
  );
}
