import type { Run } from "../runtime/protocol.ts";

/** A sandbox holds one program, so its run needs no name. */
export const RUN: Run = { program: "playground", input: null };
