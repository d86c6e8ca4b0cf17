import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Camera } from "./Camera.ts";

/**
 * Lets the pointer move the camera. A chapter fetches the code for that only when a mouse comes over
 * the tree. A touch screen gives no such warning, and to wait for a touch would lose the first pinch.
 */
export function useGestures(
  box: RefObject<HTMLElement | null>,
  camera: Camera,
): "ready" | "failed" | undefined {
  const [state, setState] = useState<"ready" | "failed">();
  useEffect(() => {
    const element = box.current as HTMLElement;
    const waiting = new AbortController();
    function load(): void {
      waiting.abort();
      import("./gestures.ts").then(
        ({ addGestures }) => {
          addGestures(element, camera);
          setState("ready");
        },
        () => setState("failed"),
      );
    }
    element.addEventListener("pointermove", load, { signal: waiting.signal });
    if (!element.closest("figure") || navigator.maxTouchPoints > 0) load();
    return () => waiting.abort();
  }, []);
  return state;
}
