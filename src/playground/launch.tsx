/** Everything that needs the compiler, the engine or the debugger. Loaded when code first runs. */
import type { JSX } from "preact";
import { readBookmark } from "../debugger/links.ts";
import type { Params } from "../debugger/puzzle.ts";
import type { Session } from "../debugger/session.ts";
import { loadPuzzle, PROGRAMS } from "../puzzles/catalog.ts";
import type { Move } from "../runtime/move.ts";
import { inSandbox } from "../sandbox/frame.ts";
import { carry } from "./carry.ts";
import { prepare } from "./program.ts";
import { Running } from "./Running.tsx";
import type { Code } from "./source.ts";
import type { Origin } from "./views/borrow.ts";
import { hasTag, setupOf } from "./views/setup.tsx";

export { missingCall } from "./program.ts";

export interface Launch {
  start?: Move;
  /** A shared link's `step` and `break`. */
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
  const { compiled, listing } = prepare(code.source, code.name);
  const origin = await originOf(code);
  const setup = setupOf(code.name, listing, origin);
  const { step, breakpoints, problems } = readBookmark(options.bookmark ?? {}, setup);
  if (last) breakpoints.push(...carry(last.breakpoints, last.setup.listing, listing));

  // An edited listing starts where the built-in one does, past its set-up.
  const tag = origin?.puzzle.configure(origin.params).listing.lines.find(({ tag }) => tag)?.tag;
  const first = tag && hasTag(listing, tag) ? ({ to: "line", tag, nth: 1 } as const) : undefined;
  return (
    <Running
      key={compiled}
      {...{ breakpoints, onSession }}
      setup={{ ...setup, problems }}
      spawn={inSandbox(compiled)}
      start={options.start ?? (step > 0 ? { to: "step", step } : first)}
    />
  );
}
