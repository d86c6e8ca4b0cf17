import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Camera, SCALES, type Shot } from "./Camera.ts";
import { type Layout, layout, type Placed } from "./layout.ts";
import type { Rules } from "./node.ts";
import type { Built } from "./useTree.ts";

export interface Viewing {
  picture: Layout;
  /** The current call, or else the last one begun. Once the run has returned, the first. */
  followed?: Placed;
  camera: Camera;
  shot: Shot;
  room: { width: number; height: number };
}

/**
 * Lays a tree out for the box that it is in, and follows the current call. `toggled` holds the id of
 * a node that the reader has just folded or unfolded, which is followed instead.
 */
export function useCamera(
  box: RefObject<HTMLElement | null>,
  tree: Built | undefined,
  rules: Rules,
  toggled: RefObject<string | undefined>,
): Viewing {
  const [room, setRoom] = useState({ width: 0, height: 0, scales: SCALES });
  const [camera] = useState(() => new Camera());
  const [shot, setShot] = useState(camera.shot);
  const last = useRef<Layout>(undefined);

  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    camera.watchers.add(setShot);
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      const type = Number.parseFloat(getComputedStyle(element).fontSize) / 16;
      const most = Math.max(SCALES[1] * type, Math.min(width, height) / 420);
      if (width && height) setRoom({ width, height, scales: [SCALES[0] * type, most] });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const picture = useMemo(() => {
    const [read, most] = room.scales;
    // The shape of a finished search matters more than its labels, unless it is there to unfold.
    const least = read * (tree?.isOver ? (tree.whole ? 0.2 : 0.6) : 0.75);
    const roots = (room.width && tree?.roots) || [];
    return layout(roots, rules, room, { least, read, most }, last.current);
  }, [tree, room]);
  const followed = useMemo(() => {
    const current = picture.placed.find(({ node }) => node.state === "current");
    const begun = picture.placed.findLast(({ node }) => /^(done|paused)$/.test(node.state));
    return (!tree?.isOver && (current ?? begun)) || picture.placed[0];
  }, [picture]);

  useLayoutEffect(() => {
    if (!tree) camera.mode = "auto";
    const chosen = picture.byId.get(toggled.current ?? "");
    const target = chosen ?? followed;
    const was = (item?: Placed): Placed | undefined => last.current?.byId.get(item?.node.id ?? "");
    const still = was(target) ? target : target?.parent;
    const before = was(still);
    last.current = picture;
    if (!target) return;
    const shift = still && before && [still.x - before.x, still.y - before.y];
    camera.frame(picture, room, room.scales, shift);
    camera.reveal(target);
  }, [picture]);

  return { picture, followed, camera, shot, room };
}
