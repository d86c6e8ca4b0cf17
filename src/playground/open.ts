import type { Setup } from "../debugger/puzzle.ts";
import { loadPuzzle, PROGRAMS } from "../puzzles/catalog.ts";
import type { Origin } from "../puzzles/explained/puzzlePicture.ts";
import { type ReadersCode, readerSetup } from "../puzzles/explained/readerSetup.tsx";
import { Client, type Connect } from "../runtime/client.ts";
import { type Explanation, UNEXPLAINED } from "../runtime/explanation.ts";
import type { ProgramInfo } from "../runtime/program.ts";
import { supervise } from "../runtime/supervise.ts";
import { inSandbox } from "../sandbox/frame.ts";
import type { Code } from "./code.ts";
import { prepareWithListing } from "./program.ts";
import { RUN } from "./run.ts";

/** A rehearsal is far shorter than this, unless one of its steps never ends. */
const PATIENCE_MS = 3000;

export interface Opened extends ReadersCode {
  setup: Setup;
  connect: Connect;
  info: ProgramInfo;
}

async function originOf({ from }: Code): Promise<Origin | undefined> {
  if (!from || !PROGRAMS.some(({ id }) => id === from.program)) return undefined;
  return { puzzle: await loadPuzzle(from.program), params: from.params };
}

/** Explains a run, and gives a line to the same worker, which has loaded the program by then. */
async function rehearse(fresh: Connect, source: string): Promise<[Explanation, Connect]> {
  let listeners: Parameters<Connect>;
  let line: ReturnType<Connect> | undefined;
  const client = new Client((...own) => {
    listeners = own;
    line = fresh(
      (reply) => listeners[0](reply),
      (message) => {
        // A line that fails before the debugger takes it over would never answer.
        listeners[1](message);
        line = undefined;
      },
    );
    return line;
  });
  const connect: Connect = (...own) => {
    const warm = line;
    line = undefined;
    if (warm) listeners = own;
    return warm ?? fresh(...own);
  };
  try {
    await client.ask<"profile">(
      RUN,
      { topic: "profile", from: 0, to: 0, columns: 1 },
      new AbortController().signal,
    );
    const question = { topic: "explain", lines: source.split("\n") } as const;
    return [await client.ask<"explain">(RUN, question, AbortSignal.timeout(PATIENCE_MS)), connect];
  } catch {
    // The debugger meets the same fault on its own line, and says what it is.
    client.close();
    return [UNEXPLAINED, fresh];
  }
}

/** Readies a reader's code for the debugger. Throws as `prepareWithListing` does. */
export async function openCode(code: Code, onStuck: () => void = () => {}): Promise<Opened> {
  const { prepared, listing, source } = await prepareWithListing(code);
  const origin = await originOf(code);
  const [explanation, connect] = await rehearse(supervise(inSandbox(prepared), onStuck), source);
  const explained = { title: code.name, listing, explanation, run: RUN, origin };
  return { ...explained, setup: readerSetup(explained), connect, info: prepared.info };
}
