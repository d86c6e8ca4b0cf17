import { explain } from "../../src/explain/explain.ts";
import { load } from "../../src/languages/engines.ts";
import { prepareWithListing } from "../../src/playground/program.ts";
import { Recording } from "../../src/runtime/recording.ts";
import { serve } from "../../src/runtime/serve.ts";

/** The sandbox's work, done in this process. */
export function connectTo(prepared) {
  return (onReply) => ({ post: serve(onReply, () => load(prepared), explain), close() {} });
}

export async function debug(source, name = "") {
  const { prepared, listing } = await prepareWithListing({ name, source });
  const recording = new Recording(await load(prepared));
  const at = (...moves) =>
    recording.answer({ topic: "peek", from: 0, move: { to: "route", moves } });
  return { listing, at };
}
