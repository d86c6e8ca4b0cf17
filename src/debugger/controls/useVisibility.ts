import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Session } from "../session.ts";

/** Tells the machine when the debugger leaves the screen or its tab is hidden, and comes back. */
export function useVisibility(ref: RefObject<Element | null>, session: Session): void {
  const latest = useRef(session);
  latest.current = session;
  useEffect(() => {
    let onScreen = true;
    function report(): void {
      latest.current.send({ type: "visible", visible: onScreen && !document.hidden });
    }
    const observer = new IntersectionObserver((entries) => {
      onScreen = entries[entries.length - 1].isIntersecting;
      report();
    });
    observer.observe(ref.current as Element);
    document.addEventListener("visibilitychange", report);
    return () => {
      observer.disconnect();
      document.removeEventListener("visibilitychange", report);
    };
  }, []);
}
