/** d3-zoom reads the gestures. This decides which of them belong to the page instead. */
import { select } from "d3-selection";
import { type D3ZoomEvent, ZoomTransform, zoom } from "d3-zoom";
import { clamp } from "../timeline/span.ts";
import type { Camera, Transform } from "./Camera.ts";

/** Whether a reader who turns the wheel or swipes here may be meaning to scroll. */
function isInPage(box: HTMLElement): boolean {
  const scrolls = document.documentElement.scrollHeight > innerHeight + 1;
  return scrolls || parent !== self || box.closest("figure") !== null;
}

function isSideways({ shiftKey, deltaX, deltaY }: WheelEvent): boolean {
  return shiftKey || Math.abs(deltaX) > Math.abs(deltaY);
}

function forD3({ x, y, k }: Transform): ZoomTransform {
  return new ZoomTransform(k, x, y);
}

/** Keeps from d3-zoom a swipe of one finger that sets off up or down a page that scrolls. */
function leaveScrolling(box: HTMLElement): void {
  let start: Touch;
  let scrolls: boolean | undefined = true;
  function onStart({ touches }: TouchEvent): void {
    start = touches[0];
    scrolls = touches.length === 1 && isInPage(box) ? undefined : false;
  }
  function onMove(event: TouchEvent): void {
    const { clientX, clientY } = event.touches[0];
    scrolls ??= Math.abs(clientY - start.clientY) > Math.abs(clientX - start.clientX);
    if (scrolls) event.stopImmediatePropagation();
  }
  box.addEventListener("touchstart", onStart, { capture: true, passive: true });
  box.addEventListener("touchmove", onMove, { capture: true, passive: true });
}

export function addGestures(box: HTMLElement, camera: Camera): void {
  const target = select(box);
  const gestures = zoom<HTMLElement, unknown>()
    .clickDistance(5)
    .extent(() => [
      [0, 0],
      [camera.room.width, camera.room.height],
    ])
    .constrain((to) => forD3(camera.inBounds(to)))
    .wheelDelta(({ deltaY, deltaMode, ctrlKey }: WheelEvent) =>
      clamp(-deltaY * (deltaMode ? 0.1 : ctrlKey ? 0.015 : 0.003), -0.4, 0.4),
    )
    .filter((event: WheelEvent) => {
      if (event.type !== "wheel") return !event.button;
      return event.ctrlKey || event.metaKey || !(isSideways(event) || isInPage(box));
    })
    .on("zoom", ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
      inTurn(() => {
        if (transform.k !== camera.shot.k) camera.mode = "free";
        camera.go(transform, false);
      });
    });

  // The camera and d3-zoom each tell the other of a move, and neither must hear its own again.
  let isEcho = false;
  function inTurn(move: () => void): void {
    if (isEcho) return;
    isEcho = true;
    move();
    isEcho = false;
  }
  function keepUp(): void {
    inTurn(() => gestures.scaleExtent(camera.range).transform(target, forD3(camera.shot)));
  }

  function onWheel(event: WheelEvent): void {
    const pans = isSideways(event) && camera.tree.width * camera.shot.k > camera.room.width + 1;
    if (pans || event.ctrlKey) event.preventDefault();
    if (pans) camera.pan(event.deltaX || event.deltaY, 0, false);
  }

  leaveScrolling(box);
  target.call(gestures).on("dblclick.zoom", null).on("wheel.pan", onWheel, { passive: false });
  camera.watchers.add(keepUp);
  keepUp();
}
