import type { Delivery } from "../languages/engines.ts";
import type { Prepared } from "../languages/language.ts";
import type { ProgramInfo } from "../runtime/program.ts";

/** What the page asks of a sandbox's worker. Each order gets one `Report`, in turn. */
export type Order =
  | { type: "start Python"; delivery: Delivery }
  | { type: "analyse Python"; source: string }
  /** Comes with the port on which to answer questions about the program. */
  | { type: "serve"; prepared: Prepared }
  /** Forgets that program. */
  | { type: "release" };

/** A failure with a line is a `Refusal`. */
export type Report = { info?: ProgramInfo; failure?: { message: string; line?: number } };
