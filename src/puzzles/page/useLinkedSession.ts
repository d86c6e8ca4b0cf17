import { useState } from "preact/hooks";
import { connect } from "../../debugger/connect.ts";
import type { Puzzle } from "../../debugger/puzzle.ts";
import type { Session } from "../../debugger/session.ts";
import { type Address, useAddress } from "../../debugger/useAddress.ts";
import { useSession } from "../../debugger/useSession.ts";
import type { View } from "../../runtime/moment.ts";

/** A session that starts on a puzzle's defaults, drawn at build time, and then follows the address. */
export function useLinkedSession(puzzle: Puzzle, view: View, extra?: string): [Session, Address] {
  const [setup] = useState(() => puzzle.configure({}));
  const session = useSession({ setup, view, connect });
  const address = useAddress({ "": session }, extra);
  return [address.ready ? session : { ...session, mode: "loading" }, address];
}
