/**
 * What part of the tree is in view. d3-zoom reads the gestures; this decides which of them belong to
 * the page instead, and where to look when the tree changes. Until the reader zooms, the scale is the
 * one that fits, but no smaller than can be read while there is a call to follow.
 */
import { type Selection, select } from "d3-selection";
import { type D3ZoomEvent, ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { clamp } from "../timeline/span.ts";
import type { Layout, Placed, Size } from "./layout.ts";

/** The range of scales chosen for the reader, at the usual size of type. */
export const SCALES: [read: number, most: number] = [0.75, 1.3];
/** Below this scale, nothing is written on the nodes. */
export const LEGIBLE = 0.36;
const CLOSEST = 4;

type Tree = Pick<Layout, "width" | "height" | "scale">;

export interface Shot {
  x: number;
  y: number;
  k: number;
  /** The vertical scale. A wide tree seen from afar keeps its height, or it would be a thin line. */
  tall: number;
  /** Whether to move there smoothly. */
  glides: boolean;
}

/** Whether a reader who turns the wheel or swipes here may be meaning to scroll. */
function isInPage(box: HTMLElement): boolean {
  const scrolls = document.documentElement.scrollHeight > innerHeight + 1;
  return scrolls || parent !== self || box.closest("figure") !== null;
}

function isSideways({ shiftKey, deltaX, deltaY }: WheelEvent): boolean {
  return shiftKey || Math.abs(deltaX) > Math.abs(deltaY);
}

export class Camera {
  /** `whole` is after Fit, and `free` after the reader has zoomed. */
  mode: "auto" | "whole" | "free" = "auto";
  readonly #box: Selection<HTMLElement, unknown, null, undefined>;
  readonly #zoom = zoom<HTMLElement, unknown>().clickDistance(5);
  #room: Size = { width: 1, height: 1 };
  #tree: Tree = { width: 1, height: 1, scale: 1 };
  #scales = SCALES;
  #glides = false;
  #k = 1;

  constructor(box: HTMLElement, onMove: (shot: Shot) => void) {
    this.#box = select(box);
    this.#zoom
      .extent(() => [
        [0, 0],
        [this.#room.width, this.#room.height],
      ])
      .constrain((to) => this.#inBounds(to))
      .wheelDelta(({ deltaY, deltaMode, ctrlKey }: WheelEvent) =>
        clamp(-deltaY * (deltaMode ? 0.1 : ctrlKey ? 0.015 : 0.003), -0.4, 0.4),
      )
      .filter((event: WheelEvent) => {
        if (event.type !== "wheel") return !event.button;
        return event.ctrlKey || event.metaKey || !(isSideways(event) || isInPage(box));
      })
      .on("zoom", ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent && k !== this.#k) this.mode = "free";
        this.#k = k;
        const stretch = Math.min(LEGIBLE ** 2 / k, this.#room.height / this.#tree.height, 1.25);
        const tall = Math.max(k, stretch);
        onMove({ x, y, k, tall, glides: this.#glides && !sourceEvent });
      });
    this.#leaveScrolling(box);
    this.#box.call(this.#zoom).on("dblclick.zoom", null);
    this.#box.on(
      "wheel.pan",
      (event: WheelEvent) => {
        const pans = isSideways(event) && this.#tree.width * this.#k > this.#room.width + 1;
        if (pans || event.ctrlKey) event.preventDefault();
        if (pans) this.pan(event.deltaX || event.deltaY, 0, false);
      },
      { passive: false },
    );
  }

  /** Takes in a new tree or room. `shift` is how far the node to keep still has moved in it. */
  frame(tree: Tree, room: Size, scales: typeof SCALES, shift = [0, 0]): void {
    const isSame = tree.width === this.#tree.width && tree.height === this.#tree.height;
    [this.#tree, this.#room, this.#scales] = [tree, room, scales];
    const fit = Math.min(room.width / tree.width, room.height / tree.height, scales[1]);
    this.#zoom.scaleExtent([Math.min(fit, scales[0]) * 0.75, CLOSEST]);
    const now = this.#now();
    const k = { auto: tree.scale, whole: fit, free: now.k }[this.mode];
    this.#go(new ZoomTransform(k, now.x - shift[0] * k, now.y - shift[1] * k), isSame);
  }

  /** Pans as little as will show a node, with some of what is round it. */
  reveal({ x, y, width, height }: Placed, readable = false): void {
    const now = this.#now();
    const k = readable && now.k < LEGIBLE ? this.#scales[0] : now.k;
    if (k !== now.k) this.mode = "free";
    const room = this.#room;
    const aside = Math.min(room.width / 2, (width / 2) * k + room.width / 5);
    const top = room.height * 0.45;
    const bottom = Math.max(top, room.height - height * k - Math.min(room.height * 0.25, 90 * k));
    const across = clamp(now.applyX(x), aside, room.width - aside);
    const down = clamp(now.applyY(y), top, bottom);
    this.#go(new ZoomTransform(k, across - x * k, down - y * k), this.#glides);
  }

  fit(): void {
    this.mode = "whole";
    this.frame(this.#tree, this.#room, this.#scales);
  }

  /** Zooms about a node, if it is in view, or else about the middle. */
  zoomBy(factor: number, about?: Placed): void {
    const { width, height } = this.#room;
    const [x, y] = about ? this.#now().apply([about.x, about.y]) : [-1, -1];
    const isInView = x >= 0 && x <= width && y >= 0 && y <= height;
    this.mode = "free";
    this.#glides = true;
    this.#zoom.scaleBy(this.#box, factor, isInView ? [x, y] : [width / 2, height / 2]);
  }

  pan(across: number, down: number, glides = true): void {
    const { x, y, k } = this.#now();
    this.#go(new ZoomTransform(k, x - across, y - down), glides);
  }

  #now(): ZoomTransform {
    return zoomTransform(this.#box.node() as HTMLElement);
  }

  #go(to: ZoomTransform, glides: boolean): void {
    this.#glides = glides;
    this.#zoom.transform(this.#box, this.#inBounds(to));
  }

  /** A tree narrower than the room is centred, and a shorter one hangs from the top. */
  #inBounds({ x, y, k }: ZoomTransform): ZoomTransform {
    const across = this.#room.width - this.#tree.width * k;
    const down = this.#room.height - this.#tree.height * k;
    return zoomIdentity
      .translate(across > 0 ? across / 2 : clamp(x, across, 0), down > 0 ? 0 : clamp(y, down, 0))
      .scale(k);
  }

  /** Keeps from d3-zoom a swipe of one finger that sets off up or down a page that scrolls. */
  #leaveScrolling(box: HTMLElement): void {
    let start: Touch;
    let scrolls: boolean | undefined;
    const early = { capture: true, passive: true };
    box.addEventListener(
      "touchstart",
      ({ touches }) => {
        start = touches[0];
        scrolls = touches.length === 1 && isInPage(box) ? undefined : false;
      },
      early,
    );
    box.addEventListener(
      "touchmove",
      (event) => {
        const { clientX, clientY } = event.touches[0];
        scrolls ??= Math.abs(clientY - start.clientY) > Math.abs(clientX - start.clientX);
        if (scrolls) event.stopImmediatePropagation();
      },
      early,
    );
  }
}
