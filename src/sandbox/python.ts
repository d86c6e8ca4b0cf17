/*
 * Python takes seconds to start, so its sandboxes are handed from one program to the next. Each
 * program begins from a clean heap.
 */
import type { ProgramInfo } from "../runtime/program.ts";
import { DOWNLOAD_BYTES, download } from "./download.ts";
import { Pool } from "./pool.ts";
import { progressBar } from "./progress.ts";
import { Sandbox } from "./sandbox.ts";

const START_MS = 120_000;
const MOST_SPARE = 2;

let analysing: Promise<unknown> = Promise.resolve();

async function start(): Promise<Sandbox> {
  const progress = progressBar();
  let sandbox: Sandbox | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    progress.show("Starting Python…");
    const delivery = await download((bytes) =>
      progress.show("Downloading Python. This happens only once.", bytes / DOWNLOAD_BYTES),
    );
    progress.show("Starting Python…");
    sandbox = new Sandbox();
    timer = setTimeout(() => sandbox?.end("Python did not start in this browser."), START_MS);
    await sandbox.ask({ type: "start Python", delivery }, Object.values(delivery));
    return sandbox;
  } catch (error) {
    sandbox?.end();
    throw Object.assign(error as Error, { canRetry: true });
  } finally {
    clearTimeout(timer);
    progress.remove();
  }
}

export const { take, handBack } = new Pool(start, MOST_SPARE);

/** Runs none of the source. Throws a `Refusal`. Programs take turns, so that one Python will do. */
export function analyse(source: string): Promise<ProgramInfo> {
  const analysed = analysing.then(async () => {
    const sandbox = await take();
    const report = sandbox.ask({ type: "analyse Python", source });
    return (await report.finally(() => handBack(sandbox))).info as ProgramInfo;
  });
  analysing = analysed.catch(() => undefined);
  return analysed;
}
