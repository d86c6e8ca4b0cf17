import type { JSX } from "preact";
import { compact, plural } from "../../../text/numbers.ts";
import type { Setup } from "../../puzzle.ts";
import type { Node } from "./buildTree.ts";
import type { Placed, Size } from "./layout.ts";

interface Props {
  item: Placed<Node>;
  siblings: Node[];
  setup: Setup;
  lit: boolean;
  tabbable: boolean;
  onGo(): void;
  onFold(): void;
  onPoint(pointing: boolean): void;
  onFocus(): void;
  onKeyDown(event: KeyboardEvent): void;
}

const STATES: Record<Node["state"], string> = {
  current: "current call",
  path: "in progress",
  done: "finished",
  later: "still to come",
  cut: "cut off, never tried",
  more: "calls not listed",
};

/** A branch is measured in marks where the puzzle hides its rejected calls. */
function measure({ branch }: Node, setup: Setup): [number, [string, string]] {
  const { calls = 0, marks = 0 } = branch?.inside ?? {};
  return setup.tree.label && marks ? [marks, ["mark", "marks"]] : [calls, ["call", "calls"]];
}

function isFolded({ folds, children }: Node): boolean {
  return folds && children.length === 0;
}

export function solutionsOf({ branch, state }: Node): number {
  return state === "done" || state === "later" ? (branch?.inside.solutions ?? 0) : 0;
}

function sizeText(node: Node, setup: Setup): string {
  return compact(measure(node, setup)[0]) + (node.branch?.end === undefined ? "+" : "");
}

/** Close enough for the type in tree.css, and needs no measuring in the page. */
function textWidth(text = ""): number {
  return [...text].reduce((sum, letter) => sum + (/[\s(),.:[\]il]/.test(letter) ? 3.9 : 7.5), 0);
}

export function sizeOf(node: Node, setup: Setup): Size {
  const solutions = solutionsOf(node);
  const label = textWidth(node.label) + (solutions && !node.folds ? 26 : 14);
  const tally = isFolded(node)
    ? Math.max(textWidth(sizeText(node, setup)), textWidth(compact(solutions)))
    : 0;
  return {
    width: Math.ceil(Math.min(190, Math.max(28, label, textWidth(node.note) + 4, tally + 14))),
    height: 24 + (node.note ? 15 : 0) + (isFolded(node) ? (solutions ? 33 : 20) : 0),
  };
}

export function NodeCard({ item, siblings, setup, lit, tabbable, ...on }: Props): JSX.Element {
  const { node, width, height } = item;
  const solutions = solutionsOf(node);
  const open = node.children.length > 0;
  const facts = [
    node.label,
    node.via && `by ${node.via}`,
    node.note,
    STATES[node.state],
    node.folds &&
      plural(...measure(node, setup)) + (node.branch?.end === undefined ? " so far" : ""),
    solutions > 0 && plural(solutions, setup.totals.solution),
  ];
  const name = facts.filter(Boolean).join(", ");

  return (
    <div
      role="treeitem"
      class="tree-node"
      style={`left: ${item.x - width / 2}px; top: ${item.y}px; width: ${width}px; height: ${height}px`}
      tabIndex={tabbable ? 0 : -1}
      title={name}
      aria-level={item.level + 1}
      aria-setsize={siblings.length}
      aria-posinset={siblings.indexOf(node) + 1}
      aria-expanded={open || node.folds ? open : undefined}
      aria-selected={node.state === "current"}
      data-node={node.state}
      data-solves={solutions > 0 && !node.folds}
      data-lit={lit}
      onClick={({ target }) =>
        (target as Element).closest(".tree-fold") ? on.onFold() : on.onGo()
      }
      onKeyDown={on.onKeyDown}
      onPointerEnter={() => on.onPoint(true)}
      onPointerLeave={() => on.onPoint(false)}
      onFocus={on.onFocus}
      onBlur={() => on.onPoint(false)}
    >
      <span class="visually-hidden">{name}</span>
      {node.via && (
        <span aria-hidden="true" class="tree-via" data-left={item.x < (item.parent?.x ?? 0) - 1}>
          {node.via}
        </span>
      )}
      <span aria-hidden="true" class="tree-label">
        {solutions > 0 && !node.folds && <span class="shape" data-meaning="solution" />}
        {node.label}
      </span>
      {node.note && (
        <span aria-hidden="true" class="tree-note">
          {node.note}
        </span>
      )}
      {node.folds && open && <span class="tree-fold tree-shut" />}
      {isFolded(node) && (
        <span aria-hidden="true" class="tree-fold">
          <span class="tree-size">{sizeText(node, setup)}</span>
          {solutions > 0 && (
            <span class="meaning" data-meaning="solution">
              {compact(solutions)}
            </span>
          )}
        </span>
      )}
    </div>
  );
}
