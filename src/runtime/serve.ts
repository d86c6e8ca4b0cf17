import type { Start } from "./execution.ts";
import type { Task } from "./history/player.ts";
import { STACK_SHOWN } from "./moment.ts";
import type { Answer, Question, Reply, Request, Run } from "./protocol.ts";
import { type Explain, Recording } from "./recording.ts";

/** The longest stretch of work before new requests are read. */
const TURN_MS = 8;
/** The same for a move. Where only a timer can give way, each pause wastes several milliseconds. */
const MOVE_TURN_MS = globalThis.scheduler ? TURN_MS : 40;
/** Drawing progress takes a core from the run, whose compiler and collector want it too. */
const PROGRESS_MS = 100;
/** A large view is sent more rarely, so that it takes no more than this share of the time. */
const PROGRESS_SHARE = 0.02;
const SLOWEST_PROGRESS_MS = 400;
/** During a long move, side questions get one turn in this many. */
const SIDE_TURN = 8;
/** The current run and the one before, so that Undo after a change of board needs no replay. */
const RUNS_KEPT = 2;

interface Job {
  id: number;
  question: Question;
  task?: Task<Answer>;
}

/** Answers that take no time come first, then the reader's own move, then the rest. */
function rank({ question }: Job): number {
  if (question.topic === "profile" && question.rough) return 0;
  return question.topic === "travel" ? 1 : 2;
}

/**
 * Queues a task behind waiting messages. A nested timer waits 4 ms, so it is the last resort. A
 * MessageChannel will not do: WebKit passes it through the page's thread, behind every redraw.
 */
function soon(task: () => void): void {
  if (globalThis.scheduler) void scheduler.postTask(task, { priority: "background" });
  else setTimeout(task);
}

/** The worker's side of the protocol: returns the function that takes each request. */
export function serve(
  post: (reply: Reply) => void,
  load: (run: Run) => Start | Promise<Start>,
  explain?: Explain,
): (request: Request) => void {
  const recordings = new Map<string, Promise<Recording>>();
  const jobs = new Map<number, Job>();
  let turns = 0;
  let waiting = false;

  function recordingOf(run: Run): Promise<Recording> {
    const key = JSON.stringify(run);
    const recording =
      recordings.get(key) ??
      (async () => new Recording(await load(run), undefined, { guide: run.guide, explain }))();
    recordings.delete(key);
    recordings.set(key, recording);
    for (const old of [...recordings.keys()].slice(0, -RUNS_KEPT)) recordings.delete(old);
    return recording;
  }

  function* reported(recording: Recording, { id, question }: Job): Task<Answer> {
    const task = recording.work(question);
    if (question.topic !== "travel") return yield* task;
    let furthest = question.from;
    let due = performance.now() + PROGRESS_MS;
    for (;;) {
      const next = task.next();
      if (next.done) return next.value;
      const { execution } = recording.reader;
      const onTheWay = next.value === "cleared" || execution.step > furthest;
      const now = performance.now();
      if (onTheWay && now >= due) {
        post({ type: "progress", id, view: execution.moment(STACK_SHOWN) });
        furthest = Math.max(furthest, execution.step);
        const affordable = (performance.now() - now) / PROGRESS_SHARE;
        due = now + Math.min(Math.max(PROGRESS_MS, affordable), SLOWEST_PROGRESS_MS);
      }
      yield;
    }
  }

  function fail(id: number, error: unknown): void {
    const message = error instanceof Error ? error.message : String(error);
    if (jobs.delete(id)) post({ type: "error", id, message });
  }

  function turn(): void {
    const ready = [...jobs.values()].filter(({ task }) => task).sort((a, b) => rank(a) - rank(b));
    const job = (++turns % SIDE_TURN === 0 && ready.find((one) => rank(one) === 2)) || ready[0];
    waiting = job !== undefined;
    if (!job?.task) return;
    const until = performance.now() + (job.question.topic === "travel" ? MOVE_TURN_MS : TURN_MS);
    try {
      let next = job.task.next();
      while (!next.done && performance.now() < until) next = job.task.next();
      if (next.done) {
        post({ type: "answer", id: job.id, answer: next.value });
        jobs.delete(job.id);
      }
    } catch (error) {
      // A failure leaves an execution in no known state.
      recordings.clear();
      fail(job.id, error);
    }
    waiting = jobs.size > 0;
    if (waiting) soon(turn);
  }

  return (request) => {
    const { id } = request;
    if (request.type === "cancel") {
      jobs.delete(id);
      post({ type: "cancelled", id });
      return;
    }
    const job: Job = { id, question: request.question };
    jobs.set(id, job);
    recordingOf(request.run).then(
      (recording) => {
        job.task = reported(recording, job);
        if (!waiting) turn();
      },
      (error) => fail(id, error),
    );
  };
}
