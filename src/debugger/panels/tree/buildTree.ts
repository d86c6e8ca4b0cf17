/**
 * Chooses the nodes to draw out of millions: the path to the current call, the siblings on each of
 * its levels, and whatever is unfolded. Nothing is asked beyond `furthest`.
 */
import { spellerOf } from "../../../languages/listing.ts";
import type { Branch } from "../../../runtime/branch.ts";
import type { Setup } from "../../puzzle.ts";
import { callText } from "../callText.ts";
import type { Call } from "./CallCache.ts";
import { around, holds, listCalls, moreId, type Source } from "./listCalls.ts";
import type { Node } from "./node.ts";
import type { NodeLabel } from "./rules.ts";

export interface BuiltTree {
  roots: Node[];
  /** How many outer calls are left out above the roots. */
  above: number;
  /** Whether every branch is unfolded that the reader has not folded. */
  whole: boolean;
}

export interface TreeInput extends Source {
  setup: Pick<Setup, "tree" | "listing">;
  /** Branches are unfolded, in the order of the search, until there are this many nodes. */
  unfold: number;
}

/** A deep stack is drawn from a multiple of this depth, so with one to two times as many levels. */
const LEVELS = 50;
/** A call that makes more calls than this is taken to have a node beneath it, without a look. */
const FEW_CALLS = 2000;

export async function buildTree(input: TreeInput): Promise<BuiltTree> {
  const { setup, cache, here, opened, unfold } = input;
  const rules = setup.tree;
  const spell = spellerOf(setup.listing);
  let count = 0;
  let whole = true;

  function isSearch({ frame }: Branch): boolean {
    return rules.functions?.includes(frame.name) ?? true;
  }

  function labelOf(branch: Branch, parent?: Branch): NodeLabel | undefined {
    if (rules.label && isSearch(branch)) return rules.label(branch, parent);
    const value = branch.returned?.value;
    const note = value === undefined ? undefined : `→ ${spell(value, 16)}`;
    return { label: callText(branch.frame, spell), note };
  }

  function stateOf(branch: Branch): Node["state"] {
    if (!holds(branch, here.step)) return branch.step < here.step ? "done" : "later";
    const id = branch.frame.call;
    if (id === undefined) return here.depth >= branch.depth ? "path" : "done";
    return here.stack.some(({ call }) => call === id) ? "path" : "paused";
  }

  /** Where some calls are hidden, only a look inside tells whether a branch has any others. */
  async function hasNodes(branch: Branch): Promise<boolean> {
    const { calls, marks } = branch.inside;
    const isDoubtful = cache.functions ? calls < FEW_CALLS : rules.label && marks <= 1;
    if (calls <= 1 || !isDoubtful) return calls > 1;
    const { branches } = await cache.calls(input.ask, input.furthest, branch);
    return branches.some((inner) => labelOf(inner, branch));
  }

  async function nodeOf(
    branch: Branch,
    isAlone: boolean,
    above?: Branch,
  ): Promise<Node | undefined> {
    const state = stateOf(branch);
    const isLive = state === "path" || state === "paused";
    const isRunning = isLive && !(here.step === branch.end && here.depth === branch.depth);
    const label = labelOf(isRunning ? { ...branch, returned: undefined } : branch, above);
    if (!label) return undefined;

    const id = `${branch.depth} ${branch.step}`;
    const isOpen = isLive || (opened.get(id) ?? (count < unfold || isAlone));
    count += 1;
    const nearest = isSearch(branch) ? branch : above;
    const children =
      isOpen && branch.inside.calls > 1 ? await nodesOf(branch, nearest, isRunning) : [];
    const folds = !isLive && (isOpen ? children.length > 0 : await hasNodes(branch));
    if (folds && !isOpen && !opened.has(id)) whole = false;
    const isInnermost = !children.some((child) => /^(current|path)$/.test(child.state));
    const shown = state === "path" && isInnermost ? "current" : state;
    return { ...label, id, state: shown, branch, folds, children };
  }

  async function nodesOf(
    parent: Branch | Call | undefined,
    nearest?: Branch,
    isRunning = true,
  ): Promise<Node[]> {
    const items = await listCalls(input, parent, (listed) => count + listed < unfold);
    const nodes: Node[] = [];
    const leaf = { folds: false, children: [] };
    for (const item of items) {
      if (typeof item === "number") whole = false;
      const node: Node | undefined =
        typeof item === "number"
          ? { ...leaf, id: moreId(parent, item), state: "more", label: "more…" }
          : await nodeOf(item, !nearest && items.length === 1, nearest);
      if (node) nodes.push(node);
    }
    if (!isRunning && parent?.end !== undefined && "frame" in parent) {
      const tried = items.filter((item) => typeof item !== "number");
      for (const [index, label] of (rules.cut?.(parent, tried) ?? []).entries()) {
        nodes.push({ ...label, ...leaf, id: `cut ${parent.step} ${index}`, state: "cut" });
      }
    }
    return nodes;
  }

  const above = Math.max(0, Math.floor(here.depth / LEVELS) - 1) * LEVELS;
  const top = above ? await around(input, above) : undefined;
  const roots = await nodesOf(top);
  return { roots, above, whole: whole && (!unfold || count <= unfold) };
}
