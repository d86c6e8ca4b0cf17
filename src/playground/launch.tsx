/** Everything that needs the compiler, the engine or the debugger. Loaded when code first runs. */
import type { JSX } from "preact";
import { readBookmark } from "../debugger/links.ts";
import type { Params } from "../debugger/puzzle.ts";
import type { Session } from "../debugger/session.ts";
import { hasTag, type Listing } from "../languages/listing.ts";
import type { Move } from "../runtime/move.ts";
import { carry } from "./carry.ts";
import { withChoices } from "./choices.ts";
import type { Code } from "./code.ts";
import { openCode } from "./open.ts";
import { type Frills, Running } from "./Running.tsx";

export { missingCall } from "./program.ts";

export interface Launch extends Frills {
  start?: Move;
  /** A shared link's keys, such as `step`. */
  bookmark?: Params;
  /** The run before this one, whose breakpoints carry over. */
  last?: Session;
  onSession(session: Session): void;
}

const textOf = ({ lines }: Listing): string => JSON.stringify(lines.map(({ tokens }) => tokens));

export async function launch(code: Code, options: Launch): Promise<JSX.Element> {
  const { last, start, bookmark: keys = {}, ...rest } = options;
  const stuck = new EventTarget();
  const plain = await openCode(code, () => stuck.dispatchEvent(new Event("stuck")));
  const { listing, origin } = plain;
  // Choices name lines and variables, so they outlast a visit to the editor but not an edit.
  const isUnedited = last && textOf(last.setup.listing) === textOf(listing);
  const setup = withChoices(plain, isUnedited ? last.setup.params : keys);
  const opened = { ...plain, setup };
  const { problems, ...bookmark } = readBookmark(keys, setup);
  if (last) bookmark.breakpoints.push(...carry(last.breakpoints, last.setup.listing, listing));

  // An edited listing starts where the built-in one does, past its set-up.
  const tag = origin?.puzzle.configure(origin.params).listing.lines.find(({ tag }) => tag)?.tag;
  const first = tag && hasTag(listing, tag) ? ({ to: "line", tag, nth: 1 } as const) : undefined;
  return (
    <Running
      key={opened}
      {...{ ...rest, opened, bookmark, problems, stuck }}
      start={start ?? (bookmark.step > 0 ? undefined : first)}
    />
  );
}
