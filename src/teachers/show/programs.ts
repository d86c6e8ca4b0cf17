/*
 * A debugger has one line to a worker, but these pages can show a built-in program or a reader's
 * own, which has to run in the sandbox. So the line is a switchboard: each question names its run,
 * and goes to that run's worker.
 */
import { readBookmark, readLink } from "../../debugger/links.ts";
import type { Params, Setup } from "../../debugger/puzzle.ts";
import { type Opening, Unusable } from "../../debugger/useAddress.ts";
import type { ExplainedDebugger } from "../../playground/ExplainedDebugger.tsx";
import type { Opened } from "../../playground/open.ts";
import { connect as toBuiltIn } from "../../puzzles/connect.ts";
import { openLink } from "../../puzzles/openLink.ts";
import type { Connect } from "../../runtime/client.ts";
import type { Run } from "../../runtime/protocol.ts";

/** The current run and the one before, which is on screen until the current one has loaded. */
const LINES_KEPT = 2;

/** A reader's program that has been opened on this page. */
export interface Own {
  opened: Opened;
  Debugger: typeof ExplainedDebugger;
}

const owns = new Map<string, Own>();
/** By the prefix of its keys, so that a change of step in the address keeps the run. */
const lastLinked = new Map<string, Setup>();

export function ownProgram({ program }: Run): Own | undefined {
  return owns.get(program);
}

/** Throws a sentence if the code cannot be read or run. */
export async function setupOfCode(packed: string): Promise<Setup> {
  const [{ unpack }, { openCode }, { ExplainedDebugger }] = await Promise.all([
    import("../../playground/share.ts"),
    import("../../playground/open.ts"),
    import("../../playground/ExplainedDebugger.tsx"),
  ]);
  const code = await unpack(packed);
  const opened = await openCode({ ...code, name: code.name || "Your code" }).catch(
    ({ message, line }: Error & { line?: number }) => {
      throw new Error(line ? `This code cannot be run. Line ${line}: ${message}` : message);
    },
  );
  const run = { ...opened.setup.run, program: `code-${owns.size}` };
  const setup = { ...opened.setup, run, params: { code: packed } };
  owns.set(run.program, { opened: { ...opened, setup }, Debugger: ExplainedDebugger });
  return setup;
}

/** As `openLink`, and also for a `code` key. Throws an `Unusable` if that code cannot be run. */
export async function openAnyLink(
  hash: string,
  prefix = "",
  defaults: Params = {},
): Promise<Opening> {
  const { params } = readLink(hash, prefix);
  if (params.code === undefined) return openLink(hash, prefix, defaults);
  try {
    const linked = lastLinked.get(prefix);
    const plain = linked?.params.code === params.code ? linked : await setupOfCode(params.code);
    lastLinked.set(prefix, plain);
    const { withChoices } = await import("../../playground/choices.ts");
    const setup = withChoices((ownProgram(plain.run) as Own).opened, params);
    return { setup, ...readBookmark(params, setup) };
  } catch (error) {
    throw new Unusable(`${prefix}code: ${(error as Error).message}`.replace(/^code: /, ""));
  }
}

export const connectToAny: Connect = (onReply, onFault) => {
  const lines = new Map<Connect, ReturnType<Connect>>();
  const askedOf = new Map<number, ReturnType<Connect>>();

  function lineTo(connect: Connect): ReturnType<Connect> {
    const line =
      lines.get(connect) ??
      connect((reply) => {
        if (reply.type !== "progress") askedOf.delete(reply.id);
        onReply(reply);
      }, onFault);
    lines.delete(connect);
    lines.set(connect, line);
    for (const [old, oldLine] of [...lines].slice(0, -LINES_KEPT)) {
      oldLine.close();
      lines.delete(old);
    }
    return line;
  }

  return {
    post(request): void {
      if (request.type === "ask") {
        askedOf.set(request.id, lineTo(ownProgram(request.run)?.opened.connect ?? toBuiltIn));
      }
      askedOf.get(request.id)?.post(request);
      if (request.type === "cancel") askedOf.delete(request.id);
    },
    close(): void {
      for (const line of lines.values()) line.close();
    },
  };
};
