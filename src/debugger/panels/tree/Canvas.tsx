import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Square } from "../squares.ts";
import { LEGIBLE } from "./Camera.ts";
import { Items } from "./Items.tsx";
import { choiceAt, Labels } from "./Labels.tsx";
import type { Placed } from "./layout.ts";
import type { Rules } from "./node.ts";
import { Rings } from "./Rings.tsx";
import { Edges } from "./Shapes.tsx";
import { actionOf } from "./treeKeys.ts";
import type { Viewing } from "./useCamera.ts";

interface Props extends Viewing {
  rules: Rules;
  lit?: Square;
  onPoint?(square: Square | undefined): void;
  onGo(item: Placed): void;
  onFold(item: Placed): void;
}

/** Labels are drawn for the tiles in view, so most frames of a drag change only one transform. */
const TILE = 400;

function FoldButton({ item: { node, x, y, height } }: { item: Placed }): JSX.Element {
  return (
    <g
      class="tree-fold tree-shut"
      data-fold={node.id}
      transform={`translate(${x} ${y + height + 6})`}
    >
      <circle r={8} />
      <path d="M-4 0h8" />
    </g>
  );
}

export function Canvas(props: Props): JSX.Element {
  const { picture, followed, camera, shot, room, rules, lit, onPoint, onGo, onFold } = props;
  const { placed, byId } = picture;
  const [pointedId, setPointed] = useState("");
  const [focus, setFocus] = useState({ id: "", isShown: false });
  const pointed = byId.get(pointedId);
  const focused = focus.isShown ? byId.get(focus.id) : undefined;

  const isFar = shot.k < LEGIBLE;
  const tiles = [-shot.x, room.width - shot.x, -shot.y, room.height - shot.y].map((edge, side) =>
    isFar ? 0 : (Math.round(edge / shot.k / TILE) + (side % 2 ? 1 : -1)) * TILE,
  );
  const labels = useMemo(() => {
    const [left, right, top, bottom] = tiles;
    const isNear = (item: Placed): boolean =>
      item.y > top &&
      item.y < bottom &&
      [item.x, choiceAt(item)[0]].some((x) => x > left && x < right);
    return <Labels placed={placed.filter(isNear)} rules={rules} />;
  }, [placed, ...tiles]);
  const edges = useMemo(() => <Edges placed={placed} />, [placed]);
  const subject = pointed ?? focused ?? (followed?.node.state === "current" ? followed : undefined);
  const rings = useMemo(
    () => <Rings {...{ placed, lit, subject, focused }} />,
    [placed, lit, subject, focused],
  );

  // A step can fold away the node that has the focus, and the debugger's keys would go with it.
  const canvas = useRef<HTMLDivElement>(null);
  const hadFocus = canvas.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!hadFocus || document.activeElement !== document.body) return;
    canvas.current?.querySelector<SVGElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [placed]);

  function itemAt({ target }: Event): [Placed | undefined, isFold: boolean] {
    const { id, fold } =
      (target as Element).closest<SVGElement>("[data-id], [data-fold]")?.dataset ?? {};
    return [byId.get(id ?? fold ?? ""), fold !== undefined];
  }

  function point(item?: Placed): void {
    if ((item?.node.id ?? "") === pointedId) return;
    setPointed(item?.node.id ?? "");
    onPoint?.(item?.node.square);
  }

  function onFocusIn(event: FocusEvent): void {
    const [item] = itemAt(event);
    if (!item) return;
    const isShown = (event.target as Element).matches(":focus-visible");
    setFocus({ id: item.node.id, isShown });
    if (isShown) camera.reveal(item, true);
    onPoint?.(item.node.square);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [item] = itemAt(event);
    const boxes = (event.currentTarget as Element).querySelectorAll("[role=treeitem]");
    const moveTo = (to?: Placed): void =>
      to && (boxes[placed.indexOf(to)] as SVGElement).focus({ preventScroll: true });
    const act =
      item && actionOf(event, item, placed, { camera, focus: moveTo, fold: onFold, go: onGo });
    if (!act) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the events are those of its tree items
    <div
      ref={canvas}
      class="tree-canvas"
      data-far={isFar}
      data-glides={shot.glides}
      onClick={(event) => {
        const [item, isFold] = itemAt(event);
        if (item) (isFold ? onFold : onGo)(item);
      }}
      onPointerOver={(event) => point(itemAt(event)[0])}
      onPointerLeave={() => point()}
      onFocusIn={onFocusIn}
      onFocusOut={() => {
        setFocus((old) => ({ ...old, isShown: false }));
        onPoint?.(undefined);
      }}
      onKeyDown={onKeyDown}
    >
      <svg role="none">
        <g
          class="tree-view"
          style={{ transform: `matrix(${shot.k}, 0, 0, ${shot.tall}, ${shot.x}, ${shot.y})` }}
        >
          {edges}
          <Items {...{ placed, rules }} tabStop={(byId.get(focus.id) ?? followed)?.node.id} />
          {rings}
          {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group takes no focus */}
          <g aria-hidden="true">{labels}</g>
          {!isFar && pointed?.node.folds && pointed.children.length > 0 && (
            <FoldButton item={pointed} />
          )}
        </g>
      </svg>
    </div>
  );
}
