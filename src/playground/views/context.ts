import { createContext } from "preact";
import type { Session } from "../../debugger/session.ts";

/** A setup is made before its session, so its picture finds the session here. */
export const SessionContext = createContext<Session>(undefined as never);
