import type { Branch } from "../../../runtime/branch.ts";
import type { View } from "../../../runtime/moment.ts";
import type { Furthest } from "../../session.ts";
import type { Ask, Call, CallCache } from "./CallCache.ts";

/** Where the reader is, and where the calls come from. */
export interface Source {
  cache: CallCache;
  ask: Ask;
  here: Pick<View, "step" | "depth" | "stack">;
  furthest: Furthest;
  /** The reader's choices of what to unfold, by node id. */
  opened: ReadonlyMap<string, boolean>;
}

export function holds({ step, end }: Call, at: number): boolean {
  return step <= at && at <= (end ?? Infinity);
}

/** The id of the node that stands for the calls after step `after`. */
export function moreId(parent: Call | undefined, after: number): string {
  return `more ${parent?.depth} ${after}`;
}

/** The depth of the listed call beneath `parent` that the reader is in. */
function depthBeneath({ cache, here }: Source, parent?: Call): number | undefined {
  if (parent && !holds(parent, here.step)) return;
  const index = here.stack
    .slice(0, Math.max(0, here.depth - (parent?.depth ?? 0)))
    .findLastIndex(({ name }) => cache.functions?.includes(name) ?? true);
  return index < 0 ? undefined : here.depth - index;
}

/** The call at `depth` last found, while its page still has the current step, or else a new one. */
export async function around(
  { cache, ask, here, furthest }: Source,
  depth: number,
  parent?: Call,
  after?: (call: Call) => number,
): Promise<Call> {
  const old = cache.found.get(depth);
  if (old && old.step <= here.step && old.step > (parent?.step ?? -1)) {
    const { branches } = await cache.calls(ask, furthest, after ? parent : old, after?.(old));
    if (branches.some((branch) => holds(branch, here.step))) return old;
  }
  return cache.enclosing(ask, here, depth);
}

/**
 * The first page of the calls beneath `parent`, the pages that the reader asked for, and the one with
 * the current call. A number stands for the calls left out after that step.
 */
export async function listCalls(
  source: Source,
  parent: Call | undefined,
  everyPage: (listed: number) => boolean,
): Promise<(Branch | number)[]> {
  const { cache, ask, here, furthest, opened } = source;
  const items: (Branch | number)[] = [];
  let after: number | undefined;
  for (;;) {
    const { branches, more } = await cache.calls(ask, furthest, parent, after);
    items.push(...branches);
    if (more === undefined) return items;
    after = more;
    if (opened.get(moreId(parent, more)) || everyPage(items.length)) continue;
    const depth = here.step > more && depthBeneath(source, parent);
    if (!depth) return [...items, more];
    const start = await around(source, depth, parent, (call) => call.step - 1);
    if (start.step <= more + 1) continue;
    items.push(more);
    after = start.step - 1;
  }
}
