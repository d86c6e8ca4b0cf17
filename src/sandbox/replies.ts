/*
 * The reader's code shares a worker with the debugger and can tamper with it, so nothing that
 * arrives is trusted. A message is first measured, which also rules out cycles, and only then
 * matched against the shape of the answer that was asked for.
 */
import * as v from "valibot";
import { FINDING_KINDS } from "../runtime/explanation.ts";
import { STACK_SHOWN } from "../runtime/moment.ts";
import type { Reply, Topic } from "../runtime/protocol.ts";
import type { Spawn } from "../runtime/supervise.ts";
import type { Composite, Value } from "../runtime/value.ts";
import { branchesReply } from "./branchesReply.ts";

const MOST_PARTS = 2_000_000;
const MOST_CHARACTERS = 8_000_000;
const MOST_DEPTH = 100;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const level = v.pipe(v.number(), v.safeInteger());

const KINDS = new Set<unknown>(["object", "list", "tuple", "map", "set", "opaque"]);

function isEntry(data: unknown): boolean {
  return Array.isArray(data) && typeof data[0] === "string" && isValue(data[1]);
}

/** Not a schema, which takes ten times as long over the thousands of cells in a view. */
function isValue(data: unknown): boolean {
  if (typeof data !== "object" || data === null) return true;
  if (Array.isArray(data)) return data.every(isValue);
  const { kind, label, entries, more } = data as Partial<Composite>;
  const isLabelled = KINDS.has(kind) && typeof label === "string" && v.is(count, more);
  return isLabelled && Array.isArray(entries) && entries.every(isEntry);
}

const value = v.custom<Value>(isValue);
const variables = v.custom<Record<string, Value>>(
  (data) => typeof data === "object" && data !== null && Object.values(data).every(isValue),
);
const counters = v.object({
  calls: count,
  marks: count,
  unmarks: count,
  deadEnds: count,
  solutions: count,
});
const frame = v.object({
  name: v.string(),
  stop: v.object({
    line: count,
    kind: v.picklist(["statement", "test", "return"]),
    tag: v.optional(v.string()),
    yields: v.optional(v.boolean()),
  }),
  call: v.optional(count),
  params: v.array(v.string()),
  variables,
});
const moment = v.object({
  step: count,
  stack: v.pipe(v.array(frame), v.maxLength(STACK_SHOWN)),
  depth: count,
  outer: variables,
  returning: v.optional(v.object({ value })),
  level,
  counters,
  hits: v.record(v.string(), count),
  output: v.object({ lines: v.pipe(v.array(v.string()), v.maxLength(10_000)), total: count }),
  outcome: v.optional(
    v.variant("kind", [
      v.object({ kind: v.literal("returned"), value }),
      v.object({ kind: v.literal("threw"), message: v.string(), line: count }),
      v.object({ kind: v.literal("overflow"), line: count, message: v.optional(v.string()) }),
    ]),
  ),
});
const view = v.object({
  ...moment.entries,
  previous: v.optional(moment),
  last: v.optional(moment),
});
const column = v.object({ step: count, low: level, high: level, solutions: count });
const few = <T extends v.GenericSchema>(item: T): v.GenericSchema =>
  v.pipe(v.array(item), v.maxLength(1000));
const names = few(v.string());
const explanation = v.object({
  search: names,
  board: v.nullable(v.string()),
  state: names,
  shown: names,
  chosen: names,
  changed: names,
  answers: names,
  memos: names,
  memoLines: few(count),
  tags: few(
    v.object({
      stop: count,
      line: count,
      tag: v.picklist(["mark", "unmark", "solution", "success"]),
    }),
  ),
  findings: few(
    v.object({ kind: v.picklist(FINDING_KINDS), line: count, step: count, text: v.string() }),
  ),
});

const ANSWERS = {
  explain: explanation,
  travel: v.object({ view, breakpoint: v.optional(count) }),
  peek: view,
  profile: v.object({ columns: v.pipe(v.array(column), v.maxLength(20_000)), to: count }),
  branches: branchesReply({ count, counters, frame, value, variables }),
};

const envelope = v.variant("type", [
  v.object({ type: v.literal("progress"), id: count, view }),
  v.object({ type: v.literal("answer"), id: count, answer: v.unknown() }),
  v.object({ type: v.literal("cancelled"), id: count }),
  v.object({ type: v.literal("error"), id: count, message: v.string() }),
]);

function isBounded(data: unknown): boolean {
  let parts = 0;
  let characters = 0;
  function fits(part: unknown, depth: number): boolean {
    if (typeof part === "string") characters += part.length;
    parts += Array.isArray(part) ? part.length : 1;
    if (parts > MOST_PARTS || characters > MOST_CHARACTERS || depth > MOST_DEPTH) return false;
    if (typeof part !== "object" || part === null) return true;
    if (Array.isArray(part)) return part.every((item) => fits(item, depth + 1));
    if (Object.getPrototypeOf(part) !== Object.prototype) return false;
    return Object.entries(part).every(([key, item]) => fits(key, depth) && fits(item, depth + 1));
  }
  return fits(data, 0);
}

/** Lets through only the replies that have the shape that was asked for. Any other is a fault. */
export function checked(spawn: Spawn): Spawn {
  return ({ onReady, onReply, onFault }) => {
    const topics = new Map<number, Topic>();

    function isValid(data: unknown): boolean {
      if (!isBounded(data) || !v.is(envelope, data)) return false;
      const topic = topics.get(data.id);
      return data.type !== "answer" || !topic || v.is(ANSWERS[topic], data.answer);
    }

    function receive(reply: Reply): void {
      if (!isValid(reply)) {
        onFault("The sandbox sent something that is too large or is not a view of your program.");
        return;
      }
      if (topics.has(reply.id) || reply.type === "cancelled") onReply(reply);
      if (reply.type !== "progress") topics.delete(reply.id);
    }

    const worker = spawn({ onReady, onReply: receive, onFault });
    return {
      post(request): void {
        if (request.type === "ask") topics.set(request.id, request.question.topic);
        worker.post(request);
      },
      end: worker.end,
    };
  };
}
