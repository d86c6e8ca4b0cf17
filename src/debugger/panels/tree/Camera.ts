/**
 * What part of the tree is in view, and where to look when the tree changes. Until the reader zooms,
 * the scale is the one that the tree was laid out for.
 */
import { clamp } from "../timeline/span.ts";
import type { Layout, Placed, Size } from "./layout.ts";

/** The range of scales chosen for the reader, at the usual size of type. */
export const SCALES: [read: number, most: number] = [0.75, 1.3];
/** Below this scale, nothing is written on the nodes. */
export const LEGIBLE = 0.36;
const CLOSEST = 4;

/** Where the tree's top left corner is in the room, and its scale. */
export interface Transform {
  x: number;
  y: number;
  k: number;
}

export interface Shot extends Transform {
  /** The vertical scale. A wide tree seen from afar keeps its height, or it would be a thin line. */
  tall: number;
  /** Whether to move there smoothly. */
  glides: boolean;
}

export class Camera {
  /** `whole` is after Fit, and `free` after the reader has zoomed. */
  mode: "auto" | "whole" | "free" = "auto";
  shot: Shot = { x: 0, y: 0, k: 1, tall: 1, glides: false };
  room: Size = { width: 1, height: 1 };
  tree: Pick<Layout, "width" | "height" | "scale"> = { width: 1, height: 1, scale: 1 };
  /** Each is told of every move. */
  readonly watchers = new Set<(shot: Shot) => void>();
  #scales = SCALES;

  /** The smallest and largest scales that the reader can choose. */
  get range(): [number, number] {
    return [Math.min(this.#fitting(), this.#scales[0]) * 0.75, CLOSEST];
  }

  /** Takes in a new tree or room. `shift` is how far the node to keep still has moved in it. */
  frame(tree: Camera["tree"], room: Size, scales: typeof SCALES, shift = [0, 0]): void {
    const isSame = tree.width === this.tree.width && tree.height === this.tree.height;
    [this.tree, this.room, this.#scales] = [tree, room, scales];
    const { x, y, k: chosen } = this.shot;
    const k = { auto: tree.scale, whole: this.#fitting(), free: chosen }[this.mode];
    this.go({ x: x - shift[0] * k, y: y - shift[1] * k, k }, isSame);
  }

  /** Pans as little as will show a node, with some of what is round it. */
  reveal({ x, y, width, height }: Placed, readable = false): void {
    const { shot, room } = this;
    const k = readable && shot.k < LEGIBLE ? this.#scales[0] : shot.k;
    if (k !== shot.k) this.mode = "free";
    const aside = Math.min(room.width / 2, (width / 2) * k + room.width / 5);
    const top = room.height * 0.45;
    const bottom = Math.max(top, room.height - height * k - Math.min(room.height * 0.25, 90 * k));
    const across = clamp(shot.x + x * shot.k, aside, room.width - aside);
    const down = clamp(shot.y + y * shot.k, top, bottom);
    this.go({ x: across - x * k, y: down - y * k, k }, shot.glides);
  }

  fit(): void {
    this.mode = "whole";
    this.frame(this.tree, this.room, this.#scales);
  }

  /** Zooms about a node, if it is in view, or else about the middle. */
  zoomBy(factor: number, about?: Placed): void {
    const { shot, room } = this;
    const at = about ? [shot.x + about.x * shot.k, shot.y + about.y * shot.k] : [-1, -1];
    const isInView = at[0] >= 0 && at[0] <= room.width && at[1] >= 0 && at[1] <= room.height;
    const [x, y] = isInView ? at : [room.width / 2, room.height / 2];
    const k = clamp(shot.k * factor, ...this.range);
    this.mode = "free";
    this.go({ x: x - ((x - shot.x) * k) / shot.k, y: y - ((y - shot.y) * k) / shot.k, k }, true);
  }

  pan(across: number, down: number, glides = true): void {
    const { x, y, k } = this.shot;
    this.go({ x: x - across, y: y - down, k }, glides);
  }

  go(to: Transform, glides: boolean): void {
    const stretch = Math.min(LEGIBLE ** 2 / to.k, this.room.height / this.tree.height, 1.25);
    this.shot = { ...this.inBounds(to), tall: Math.max(to.k, stretch), glides };
    for (const watcher of this.watchers) watcher(this.shot);
  }

  /** A tree narrower than the room is centred, and a shorter one hangs from the top. */
  inBounds({ x, y, k }: Transform): Transform {
    const across = this.room.width - this.tree.width * k;
    const down = this.room.height - this.tree.height * k;
    return {
      x: across > 0 ? across / 2 : clamp(x, across, 0),
      y: down > 0 ? 0 : clamp(y, down, 0),
      k,
    };
  }

  #fitting(): number {
    const { room, tree } = this;
    return Math.min(room.width / tree.width, room.height / tree.height, this.#scales[1]);
  }
}
