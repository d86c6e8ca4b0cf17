import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PATIENCE_MS, supervise } from "../../src/runtime/supervise.ts";
import { checked } from "../../src/sandbox/replies.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const counters = { calls: 0, marks: 0, unmarks: 0, deadEnds: 0, solutions: 0 };
const output = { lines: [], total: 0 };
const view = { step: 0, stack: [], depth: 0, outer: {}, level: 0, counters, hits: {}, output };
const answer = (changes, id = 1) => ({ type: "answer", id, answer: { ...view, ...changes } });
const ask = (id) => ({ type: "ask", id, question: { topic: "peek" } });
const cyclic = [];
cyclic.push(cyclic);

/** What gets through when a worker sends `data` after a question on `topic`. */
function received(data, topic = "peek") {
  let outcome: unknown;
  const onReply = (reply) => {
    outcome = reply;
  };
  const onFault = () => {
    outcome = "malformed";
  };
  checked((inner) => ({ post: () => inner.onReply(data) }))({ onReply, onFault }).post({
    ...ask(1),
    question: { topic },
  });
  return outcome;
}

test("accepts a view, and drops one that nobody waits for", () => {
  const reply = answer({ outer: { board: [[1n, null]] } });
  expect(received(reply)).toEqual(reply);
  expect(received({ ...reply, id: 2 })).toBeUndefined();
  expect(received(reply, "profile")).toBe("malformed");
});

test.each([
  ["text", "hello"],
  ["a step that is no count", answer({ step: Number.NaN })],
  ["an object posing as markup", answer({ outer: { a: { type: "img", props: {} } } })],
  ["a Map", answer({ outer: { a: new Map() } })],
  ["a cycle", answer({ outer: { a: cyclic } })],
  ["a vast sparse array", answer({ outer: { a: new Array(1e9) } })],
  ["a vast line", answer({ output: { lines: ["x".repeat(1e7)], total: 1 } })],
])("refuses %s", (_, data) => {
  expect(received(data)).toBe("malformed");
});

function start() {
  const workers = [];
  const [onReply, onFault, onStuck] = [vi.fn(), vi.fn(), vi.fn()];
  const port = supervise(
    checked((listeners) => {
      workers.push({ ...listeners, post: vi.fn(), end: vi.fn() });
      return workers.at(-1);
    }),
    onStuck,
  )(onReply, onFault);
  function jam(id) {
    workers.at(-1).onReady();
    port.post(ask(id));
    port.post({ type: "cancel", id });
    vi.advanceTimersByTime(PATIENCE_MS);
  }
  return { workers, port, jam, onReply, onFault, onStuck };
}

test("keeps a worker that acknowledges a cancel", () => {
  const { workers, port } = start();
  workers[0].onReady();
  port.post(ask(1));
  port.post({ type: "cancel", id: 1 });
  workers[0].onReply({ type: "cancelled", id: 1 });
  vi.runAllTimers();
  expect(workers).toHaveLength(1);
});

test("replaces one that does not, and asks again what was still open", () => {
  const { workers, port, jam, onReply, onStuck } = start();
  port.post(ask(1));
  jam(2);
  workers[1].onReady();
  workers[1].onReply(answer({}));
  expect(workers[0].end).toHaveBeenCalled();
  expect(workers[1].post.mock.calls).toEqual([[ask(1)]]);
  expect(onReply.mock.calls).toEqual([[answer({})]]);
  expect(onStuck).toHaveBeenCalledOnce();
});

test("gives up on a question that outlives two workers", () => {
  const { workers, port, jam, onReply } = start();
  port.post(ask(1));
  jam(2);
  jam(3);
  workers[2].onReady();
  expect(onReply).toHaveBeenCalledWith(expect.objectContaining({ type: "error", id: 1 }));
  expect(workers[2].post).not.toHaveBeenCalled();
});

test("ends a worker that sends nonsense", () => {
  const { workers, onFault } = start();
  workers[0].onReply({ type: "progress", id: 1, view: {} });
  expect(workers[0].end).toHaveBeenCalled();
  expect(onFault).toHaveBeenCalledOnce();
});
