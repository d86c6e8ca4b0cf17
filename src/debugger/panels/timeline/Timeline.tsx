import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { hasTag } from "../../../languages/listing.ts";
import type { Move } from "../../../runtime/move.ts";
import { compact, count, plural } from "../../../text/numbers.ts";
import { countersOf } from "../../countersOf.ts";
import type { Session } from "../../session.ts";
import { Plot } from "./Plot.tsx";
import { diamonds } from "./shapes.ts";
import { clamp, follow, fractionOf, NARROWEST, reframe, type Span, stepAt } from "./span.ts";
import { useGestures } from "./useGestures.ts";
import { useProfile } from "./useProfile.ts";
import "./timeline.css";

/** Pixels round a diamond within which a press goes to its solution. */
const DIAMOND_REACH = 9;

interface Props {
  session: Session;
  /** More tools. */
  children?: ComponentChildren;
}

export function Timeline({ session, children }: Props): JSX.Element {
  const { view, furthest, setup, send } = session;
  const last = Math.max(furthest.step, view.step);
  const whole = { from: 0, to: last };
  const [zoomed, setZoomed] = useState<Span>();
  const span = zoomed ?? whole;
  const width = span.to - span.from;
  // Several wheel or pinch events can arrive between two renders.
  const newest = useRef(zoomed);
  newest.current = zoomed;

  useEffect(() => setZoomed(undefined), [setup.run]);
  useEffect(() => setZoomed((old) => old && follow(old, last, view.step)), [view.step]);

  function adjust(scale: number, anchor: number, shift: number): boolean {
    const before = newest.current;
    newest.current = reframe(before ?? whole, last, scale, anchor, shift);
    setZoomed(newest.current);
    return before !== newest.current;
  }

  const travel = (move: Move): void => send({ type: "travel", move });
  const goTo = (step: number): void => travel({ to: "step", step: clamp(step, 0, last) });
  const pan = (shift: number): boolean => adjust(1, 0, shift);
  const zoom = (scale: number): boolean => {
    const cursor = fractionOf(span, view.step);
    return adjust(scale, cursor >= 0 && cursor <= 1 ? cursor : 0.5, 0);
  };

  const [dragging, gestures] = useGestures({
    scrub: (at) => send({ type: "scrub", step: stepAt(span, at) }),
    release: () => send({ type: "release" }),
    reframe: adjust,
    pick(at, top, pixels): boolean {
      const distance = ({ x }: { x: number }): number => Math.abs(x / 100 - at) * pixels;
      const [near] = profile
        ? diamonds(profile, span).sort((a, b) => distance(a) - distance(b))
        : [];
      if (!near || top > 2 * DIAMOND_REACH || distance(near) > DIAMOND_REACH) return false;
      const question = { topic: "peek", from: near.step, move: { by: "solution" } } as const;
      session.ask<"peek">(question, new AbortController().signal).then(
        (found) => goTo(found.step),
        () => goTo(near.step),
      );
      return true;
    },
  });
  const profile: ReturnType<typeof useProfile> = useProfile(session, span, dragging);
  const highs = profile?.columns.map((column) => column.high) ?? [];
  const ceiling = Math.max(1, Math.ceil(setup.totals.full?.level ?? 0), ...highs);

  function onKeyDown(event: KeyboardEvent): void {
    const leap = (share: number): void =>
      goTo(view.step + Math.sign(share) * Math.ceil(Math.abs(share) * width));
    const nudge = (back: boolean): void => {
      if (event.shiftKey) leap(back ? -0.01 : 0.01);
      else if (back || view.step < last) travel({ by: "step", back });
    };
    const keys: Record<string, () => void> = {
      ArrowLeft: () => nudge(true),
      ArrowDown: () => nudge(true),
      ArrowRight: () => nudge(false),
      ArrowUp: () => nudge(false),
      PageDown: () => leap(-0.1),
      PageUp: () => leap(0.1),
      Home: () => goTo(0),
      End: () => goTo(last),
      "+": () => zoom(1 / 4),
      "=": () => zoom(1 / 4),
      "-": () => zoom(4),
      "0": () => setZoomed(undefined),
      "<": () => pan(-0.5),
      ">": () => pan(0.5),
    };
    const action = keys[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  const tool = (name: string, key: string, path: string, able: boolean, act: () => void) => (
    <button
      type="button"
      aria-label={name}
      title={`${name} (${key} on the timeline)`}
      aria-disabled={!able}
      onClick={act}
    >
      <svg viewBox="-7 -7 14 14" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
  const marks = setup.picture ? "marked squares" : "marks in place";
  const total = plural(countersOf(setup, furthest.counters).calls, ["call", "calls"]);
  const end = furthest.complete ? total : last > 1 ? `${compact(last)} steps so far` : "";

  return (
    <div class="timeline">
      <div class="timeline-levels" aria-hidden="true">
        <span>{ceiling}</span>
        <span>0</span>
      </div>
      <div
        role="slider"
        tabIndex={0}
        aria-label="History"
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={view.step}
        aria-valuetext={`Step ${count(view.step)} of ${count(last)}${furthest.complete ? "" : " so far"}`}
        onKeyDown={onKeyDown}
        {...gestures}
      >
        <Plot
          {...{ profile, span, ceiling }}
          zoomed={!!zoomed}
          step={view.step}
          fullLevel={setup.totals.full?.level}
        />
        {!last && <span class="timeline-empty">The search is drawn here as it runs.</span>}
      </div>
      <div class="timeline-foot">
        <span>{span.from ? `step ${count(Math.round(span.from))}` : "start"}</span>
        <span class="timeline-hint">
          Height: {hasTag(setup.listing, "mark") ? marks : "calls in progress"}. Drag to go back and
          forth.
        </span>
        <span class="timeline-tools">
          {tool("Show earlier", "<", "M2-5-3 0 2 5", span.from > 0, () => pan(-0.5))}
          {tool("Zoom out", "−", "M-5 0H5", !!zoomed, () => zoom(4))}
          {tool("Zoom in", "+", "M-5 0H5M0-5V5", width > NARROWEST + 1, () => zoom(1 / 4))}
          {tool("Show later", ">", "M-2-5 3 0-2 5", span.to < last - 0.5, () => pan(0.5))}
          <button
            type="button"
            title="Run ahead and draw the whole search, without moving from this step"
            aria-disabled={furthest.complete && !zoomed}
            onClick={() => {
              setZoomed(undefined);
              if (!furthest.complete) send({ type: "explore" });
            }}
          >
            Whole search
          </button>
          {children}
        </span>
        <span class="timeline-end">{zoomed ? `step ${count(Math.round(span.to))}` : end}</span>
      </div>
    </div>
  );
}
