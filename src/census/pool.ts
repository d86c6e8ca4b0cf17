import type { Size } from "../puzzles/kit/board/geometry.ts";
import type { Order } from "./census.worker.ts";
import type { Job } from "./jobs.ts";
import { instant } from "./limits.ts";

/** Hands each worker the next job as it becomes free. The function returned stops them all. */
export function runJobs(
  size: Size,
  jobs: Job[],
  onCount: (job: Job, tours: number) => void,
  onFault: () => void,
): () => void {
  const queue = [...jobs];
  const cores = instant(size) ? 1 : navigator.hardwareConcurrency;
  const workers = jobs.slice(0, cores).map(() => {
    const worker = new Worker(new URL("./census.worker.ts", import.meta.url), { type: "module" });
    worker.onerror = onFault;
    feed(worker);
    return worker;
  });

  function feed(worker: Worker): void {
    const job = queue.shift();
    if (!job) {
      worker.terminate();
      return;
    }
    worker.onmessage = ({ data }: MessageEvent<number>): void => {
      feed(worker);
      onCount(job, data);
    };
    worker.postMessage({ size, path: job.path } satisfies Order);
  }

  return () => {
    for (const worker of workers) worker.terminate();
  };
}
