/**
 * One pointer scrubs and two pinch. A finger does nothing until it has moved sideways or lifted,
 * since it may be starting to scroll the page or to pinch. Places are fractions of the width.
 */
import type {
  DOMAttributes,
  TargetedMouseEvent,
  TargetedPointerEvent,
  TargetedWheelEvent,
} from "preact";
import { useRef, useState } from "preact/hooks";

interface Actions {
  scrub(at: number): void;
  release(): void;
  /** Offered every press first, with its distance in pixels from the top. True takes the press. */
  pick(at: number, top: number, width: number): boolean;
  /** False when there is no further to go. */
  reframe(scale: number, anchor: number, shift: number): boolean;
}

type Pointing = TargetedPointerEvent<HTMLDivElement>;

/** Pixels that a pointer may wander and still be tapping. */
const SLOP = 6;

function locate(event: TargetedMouseEvent<HTMLDivElement>): [number, number, number] {
  const { left, top, width } = event.currentTarget.getBoundingClientRect();
  return [(event.clientX - left) / width, event.clientY - top, width];
}

export function useGestures(actions: Actions): [boolean, DOMAttributes<HTMLDivElement>] {
  const [dragging, setDragging] = useState(false);
  const pointers = useRef(new Map<number, number>()).current;
  const phase = useRef<"pressed" | "scrubbing" | "spent">("spent");

  function scrub(at: number): void {
    phase.current = "scrubbing";
    setDragging(true);
    actions.scrub(at);
  }

  function settle(): void {
    if (phase.current === "scrubbing") actions.release();
    phase.current = "spent";
  }

  function onPointerDown(event: Pointing): void {
    if (event.button) return;
    const place = locate(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, place[0]);
    settle();
    if (pointers.size > 1) setDragging(true);
    else if (event.pointerType === "touch" || actions.pick(...place)) phase.current = "pressed";
    else scrub(place[0]);
  }

  function onPointerMove(event: Pointing): void {
    const before = pointers.get(event.pointerId);
    if (before === undefined) return;
    const [at, , width] = locate(event);
    if (phase.current === "pressed" && Math.abs(at - before) * width < SLOP) return;
    pointers.set(event.pointerId, at);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other === undefined) {
      if (phase.current !== "spent") scrub(at);
    } else if (Math.abs(at - other) * width > SLOP) {
      actions.reframe(Math.abs((before - other) / (at - other)), other, 0);
    }
  }

  function onPointerUp(event: Pointing): void {
    if (!pointers.delete(event.pointerId)) return;
    const place = locate(event);
    const lifted = event.type === "pointerup" && event.pointerType === "touch";
    if (lifted && phase.current === "pressed" && !actions.pick(...place)) scrub(place[0]);
    settle();
    setDragging(false);
  }

  function onWheel(event: TargetedWheelEvent<HTMLDivElement>): void {
    const { currentTarget, deltaX, deltaY } = event;
    const [at, , width] = locate(event);
    const sideways = event.shiftKey || Math.abs(deltaX) > Math.abs(deltaY);
    // A plain wheel zooms only where the reader cannot be in the middle of scrolling the page.
    const chosen = currentTarget.matches(":focus") && !currentTarget.closest("figure");
    const unscrolled = scrollY === 0 && parent === self;
    if (!(sideways || event.ctrlKey || event.metaKey || chosen || unscrolled)) return;
    const turn = event.ctrlKey && Math.abs(deltaY) < 30 ? deltaY * 4 : deltaY;
    const moved = sideways
      ? actions.reframe(1, 0, (deltaX || deltaY) / width)
      : actions.reframe(2 ** (turn / 120), at, 0);
    if (moved || event.ctrlKey) event.preventDefault();
  }

  return [
    dragging,
    { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: onPointerUp, onWheel },
  ];
}
