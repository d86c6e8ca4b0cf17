import { useState } from "preact/hooks";
import type { Puzzle } from "../../debugger/puzzle.ts";
import type { Session } from "../../debugger/session.ts";
import { type Address, useAddress } from "../../debugger/useAddress.ts";
import { useSession } from "../../debugger/useSession.ts";
import type { View } from "../../runtime/moment.ts";
import { connect } from "../connect.ts";
import { openLink } from "../openLink.ts";

/** A session that starts on a puzzle's defaults, drawn at build time, and then follows the address. */
export function useLinkedSession(
  puzzle: Puzzle,
  view: View,
  embed?: { extra: string; isHome(): boolean },
): [Session, Address] {
  const [setup] = useState(() => puzzle.configure({}));
  const session = useSession({ setup, view, connect });
  const address = useAddress({ "": session }, { open: openLink, ...embed });
  return [address.ready ? session : { ...session, mode: "loading" }, address];
}
