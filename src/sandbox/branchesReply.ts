import * as v from "valibot";

type Parts = Record<"count" | "counters" | "value" | "variables", v.GenericSchema> & {
  frame: v.GenericSchema & { entries: { stop: v.GenericSchema } };
};

/** The shape of `Branches`, from the parts that it shares with a view. */
export function branchesReply({
  count,
  counters,
  frame,
  value,
  variables,
}: Parts): v.GenericSchema {
  const branch = v.object({
    step: count,
    end: v.optional(count),
    depth: count,
    frame,
    caller: v.optional(frame),
    outer: variables,
    returned: v.optional(v.object({ value })),
    exit: v.optional(frame.entries.stop),
    inside: counters,
  });
  return v.object({
    branches: v.pipe(v.array(branch), v.maxLength(10_000)),
    more: v.optional(count),
  });
}
