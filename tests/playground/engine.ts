import { load } from "../../src/languages/javascript/engine/load.ts";
import { prepare } from "../../src/playground/program.ts";
import { serve } from "../../src/runtime/serve.ts";
import { Solver } from "../../src/runtime/solver.ts";

/** The sandbox's work, done in this process. */
export function connectTo({ compiled }) {
  return (onReply) => ({ post: serve(onReply, () => load(compiled)), close() {} });
}

export function debug(source) {
  const { compiled, listing } = prepare(source);
  const solver = new Solver(load(compiled));
  const at = (...moves) => solver.answer({ topic: "peek", from: 0, move: { to: "route", moves } });
  return { listing, at };
}
