import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { plural } from "../../../text/numbers.ts";
import type { Square } from "../../puzzle.ts";
import type { Session } from "../../session.ts";
import { sameSquare } from "../squares.ts";
import { clamp } from "../timeline/span.ts";
import { arrival } from "./arrival.ts";
import type { Node } from "./buildTree.ts";
import { layout, type Placed } from "./layout.ts";
import { NodeCard, sizeOf, solutionsOf } from "./NodeCard.tsx";
import { type Folds, useTree } from "./useTree.ts";
import "../meanings.css";
import "./tree.css";

interface Props {
  session: Session;
  lit?: Square;
  onPoint?(square: Square | undefined): void;
}

const FOLDED: Folds = { opened: new Map(), unfolded: false };
/** The most nodes that Unfold all will draw. */
const SMALL = 300;

function edge({ parent, x, y }: Placed<Node>): string {
  if (!parent) return "";
  const { floor } = parent;
  const bend = `C${parent.x} ${(floor + y) / 2} ${x} ${floor} ${x} ${y}`;
  return `M${parent.x} ${parent.y + parent.height}V${floor}${bend}`;
}

export function Tree({ session, lit, onPoint }: Props): JSX.Element {
  const { setup, furthest } = session;
  const { marks, calls } = furthest.counters;
  const small = (setup.tree.label && marks ? marks : calls) <= SMALL;
  const [chosen, setFolds] = useState(FOLDED);
  const folds = chosen.unfolded && !small ? FOLDED : chosen;
  const [tree, stale] = useTree(session, folds);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const [focused, setFocused] = useState<string>();
  const box = useRef<HTMLDivElement>(null);
  const toggled = useRef<string>(undefined);

  useEffect(() => setFolds(FOLDED), [setup.run]);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setRoom(contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  const { placed, width, height } = useMemo(
    () => layout(tree?.roots ?? [], (node) => sizeOf(node, setup), room),
    [tree, room],
  );
  const byId = (id?: string): Placed<Node> | undefined => placed.find(({ node }) => node.id === id);
  const current = placed.find(({ node }) => node.state === "current") ?? placed[0];
  const tabbable = byId(focused) ?? current;

  // Keeps in sight the current call, or the node just unfolded, with room for what hangs from it.
  useLayoutEffect(() => {
    const item = byId(toggled.current) ?? current;
    if (!box.current || !item) return;
    const { scrollTop, scrollLeft } = box.current;
    const below = Math.min(130, room.height / 2);
    const aside = Math.min(item.width, room.width / 2);
    box.current.scrollTo(
      clamp(scrollLeft, item.x + aside - room.width, item.x - aside),
      clamp(scrollTop, item.y + below - room.height, item.y - below + 24),
    );
  }, [placed]);
  useEffect(() => {
    toggled.current = undefined;
  }, [session.view.step]);

  function fold({ id, children, folds: able, state }: Node): void {
    if (!able && state !== "more") return;
    toggled.current = id;
    setFolds({ ...folds, opened: new Map(folds.opened).set(id, !children.length) });
  }

  function go(node: Node): void {
    const { branch } = node;
    const travel = (step: number): void =>
      session.send({ type: "travel", move: { to: "step", step } });
    if (branch) arrival(session, branch, node.square).then(travel, () => travel(branch.step));
    else fold(node);
  }

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const { node, parent } = placed[index];
    const open = node.children.length > 0;
    const focus = (to: number): void =>
      box.current?.querySelectorAll<HTMLElement>("[role=treeitem]")[to]?.focus();
    const keys: Record<string, () => void> = {
      ArrowDown: () => focus(index + 1),
      ArrowUp: () => focus(index - 1),
      ArrowRight: () => (open ? focus(index + 1) : fold(node)),
      ArrowLeft: () => (open && node.folds ? fold(node) : parent && focus(placed.indexOf(parent))),
      Home: () => focus(0),
      End: () => focus(placed.length - 1),
      Enter: () => go(node),
      " ": () => fold(node),
    };
    if (!keys[event.key] || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    event.stopPropagation();
    keys[event.key]();
  }

  return (
    <div class="tree">
      <div class="tree-box" ref={box} aria-busy={stale}>
        {tree?.problem && (
          <p role="alert" class="alert">
            The tree could not be drawn: {tree.problem}
          </p>
        )}
        {!placed.length && !tree?.problem && (
          <p class="tree-empty">
            {tree ? "The tree grows here as the search runs." : "Drawing the tree…"}
          </p>
        )}
        {placed.length > 0 && (
          <div class="tree-canvas" style={{ width: `${width}px`, height: `${height}px` }}>
            <svg width={width} height={height} aria-hidden="true">
              {placed.map((item) => (
                <path
                  key={item.node.id}
                  d={edge(item)}
                  data-node={item.node.state}
                  data-solves={solutionsOf(item.node) > 0}
                />
              ))}
            </svg>
            <div role="tree" aria-label="Search tree">
              {placed.map((item, index) => (
                <NodeCard
                  key={item.node.id}
                  item={item}
                  siblings={item.parent?.node.children ?? tree?.roots ?? []}
                  setup={setup}
                  lit={sameSquare(lit, item.node.square)}
                  tabbable={item === tabbable}
                  onGo={() => go(item.node)}
                  onFold={() => fold(item.node)}
                  onPoint={(pointing) => onPoint?.(pointing ? item.node.square : undefined)}
                  onFocus={() => {
                    setFocused(item.node.id);
                    onPoint?.(item.node.square);
                  }}
                  onKeyDown={(event) => onKeyDown(event, index)}
                />
              ))}
            </div>
          </div>
        )}
      </div>
      <div class="tree-foot">
        <span>
          {tree?.above
            ? `Not shown: the outer ${plural(tree.above, ["call", "calls"])}.`
            : "Choose a node to go there, or the size under it to unfold it."}
        </span>
        <button
          type="button"
          class="button"
          aria-disabled={!small && !folds.opened.size}
          onClick={() => setFolds({ opened: new Map(), unfolded: small && !folds.unfolded })}
        >
          {small && !folds.unfolded ? "Unfold all" : "Fold all"}
        </button>
      </div>
    </div>
  );
}
