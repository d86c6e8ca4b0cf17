import { createContext } from "preact";
import type { Session } from "../../debugger/session.ts";

/**
 * A setup is made before its session, so its views find the session here. Without one they leave
 * out what needs a question to the worker.
 */
export const SessionContext = createContext<Session | undefined>(undefined);
