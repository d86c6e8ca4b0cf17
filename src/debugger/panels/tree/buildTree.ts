/**
 * Chooses the few nodes to draw out of millions: the path to the current call, the siblings on each
 * of its levels, and whatever the reader has unfolded. Nothing is asked beyond `furthest`.
 */

import { spellerOf } from "../../../languages/listing.ts";
import type { Branch } from "../../../runtime/branch.ts";
import type { Spell } from "../../../runtime/value.ts";
import type { Setup } from "../../puzzle.ts";
import type { Furthest } from "../../session.ts";
import { callText } from "../callText.ts";
import type { Ask, Call, CallCache } from "./CallCache.ts";
import type { NodeLabel } from "./rules.ts";

export interface Node extends NodeLabel {
  id: string;
  /** `later` has been reached before but not by this step. `more` stands for unlisted calls. */
  state: "current" | "path" | "done" | "later" | "cut" | "more";
  branch?: Branch;
  /** Whether the reader can fold and unfold it. */
  folds: boolean;
  children: Node[];
}

export interface BuiltTree {
  roots: Node[];
  /** How many outer calls are left out above the roots. */
  above: number;
}

export interface TreeInput {
  setup: Pick<Setup, "tree" | "listing">;
  here: Call;
  furthest: Furthest;
  /** The reader's choices, by node id. */
  opened: ReadonlyMap<string, boolean>;
  unfolded: boolean;
}

/** A deep stack is drawn from a multiple of this depth, so with one to two times as many levels. */
const LEVELS = 50;

function holds({ step, end }: Call, at: number): boolean {
  return step <= at && at <= (end ?? Infinity);
}

function plainLabel({ frame, returned }: Branch, spell: Spell): NodeLabel {
  const note = returned?.value === undefined ? undefined : `→ ${spell(returned.value, 16)}`;
  return { label: callText(frame, spell), note };
}

export async function buildTree(cache: CallCache, ask: Ask, input: TreeInput): Promise<BuiltTree> {
  const { setup, here, furthest, opened } = input;

  /** The first page, those that the reader asked for, and the one with the current call. */
  async function listed(parent?: Call): Promise<(Branch | number)[]> {
    const items: (Branch | number)[] = [];
    const depth = (parent?.depth ?? 0) + 1;
    let after: number | undefined;
    for (;;) {
      const { branches, more } = await cache.calls(ask, furthest, parent, after);
      items.push(...(branches as Branch[]));
      if (more === undefined) return items;
      after = more;
      if (opened.get(`more ${depth} ${more}`)) continue;
      const ahead = here.depth >= depth && here.step > (branches.at(-1)?.end ?? Infinity);
      if (!ahead || (parent && !holds(parent, here.step))) return [...items, more];
      const start = await around(depth, parent, (call) => call.step - 1);
      if (start.step <= more + 1) continue;
      items.push(more);
      after = start.step - 1;
    }
  }

  /** The call at `depth` last found, while its page still has the current step, or else a new one. */
  async function around(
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

  async function nodeOf(branch: Branch): Promise<Node | undefined> {
    const onPath = here.depth >= branch.depth && holds(branch, here.step);
    const returning = here.step === branch.end && here.depth === branch.depth;
    const seen = onPath && !returning ? { ...branch, returned: undefined } : branch;
    const label = setup.tree.label
      ? setup.tree.label(seen)
      : plainLabel(seen, spellerOf(setup.listing));
    if (!label) return undefined;

    const id = `${branch.depth} ${branch.step}`;
    const { calls, marks } = branch.inside;
    const open = onPath || (opened.get(id) ?? (input.unfolded || branch.depth === 1));
    // Only a look inside tells whether a call with one mark made any call that the puzzle shows.
    const doubtful = setup.tree.label !== undefined && marks <= 1;
    const children =
      calls > 1 && (open || doubtful) ? await nodesOf(branch, onPath && !returning) : [];
    const folds = !onPath && (doubtful || open ? children.length > 0 : calls > 1);
    const inner = children.some(({ state }) => state === "current" || state === "path");
    const past = branch.step <= here.step ? "done" : "later";
    const state = onPath ? (inner ? "path" : "current") : past;
    return { ...label, id, state, branch, folds, children: open ? children : [] };
  }

  async function nodesOf(parent?: Branch | Call, running = true): Promise<Node[]> {
    const items = await listed(parent);
    const depth = (parent?.depth ?? 0) + 1;
    const nodes: Node[] = [];
    const leaf = { folds: false, children: [] };
    for (const item of items) {
      const node: Node | undefined =
        typeof item === "number"
          ? { ...leaf, id: `more ${depth} ${item}`, state: "more", label: "more…" }
          : await nodeOf(item);
      if (node) nodes.push(node);
    }
    if (!running && parent?.end !== undefined && "frame" in parent) {
      const tried = items.filter((item) => typeof item !== "number");
      for (const [index, label] of (setup.tree.cut?.(parent, tried) ?? []).entries()) {
        nodes.push({ ...label, ...leaf, id: `cut ${parent.step} ${index}`, state: "cut" });
      }
    }
    return nodes;
  }

  const above = Math.max(0, Math.floor(here.depth / LEVELS) - 1) * LEVELS;
  return { roots: await nodesOf(above ? await around(above) : undefined), above };
}
