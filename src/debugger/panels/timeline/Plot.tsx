import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Profile } from "../../../runtime/protocol.ts";
import { area, diamonds, rules } from "./shapes.ts";
import { clamp, fractionOf, type Span } from "./span.ts";

interface Props {
  profile?: Profile;
  span: Span;
  zoomed: boolean;
  step: number;
  /** The level at the top edge. */
  ceiling: number;
  fullLevel?: number;
}

export function Plot({ profile, span, zoomed, step, ceiling, fullLevel }: Props): JSX.Element {
  // The whole run grows with every frame of a run. Its shapes wait for the next profile.
  const drawn = zoomed ? span : { from: profile?.columns[0]?.step ?? 0, to: profile?.to ?? 0 };
  const [high, low, found] = useMemo(() => {
    if (!profile) return [];
    const marks = diamonds(profile, drawn).map(({ x }, index) => (
      <svg key={index} x={`${x}%`} class="timeline-solution" aria-hidden="true">
        <path d="M0-5 5 0 0 5-5 0Z" />
      </svg>
    ));
    return [area(profile, drawn, "high"), area(profile, drawn, "low"), marks];
  }, [profile, drawn.from, drawn.to]);
  const now = fractionOf(span, step) * 100;
  const full = `${100 - ((fullLevel ?? 0) / ceiling) * 100}%`;

  // An inner <svg> clips to its own width, so the past is the same band, cut off at the cursor.
  const band = (tense: string, width: number): JSX.Element => (
    <svg
      class={tense}
      width={`${width}%`}
      viewBox={`0 ${-ceiling} ${width} ${ceiling}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={high} />
      <path d={low} />
      {zoomed && <path class="timeline-rules" d={rules(span, ceiling)} />}
    </svg>
  );

  return (
    <svg class="timeline-plot" aria-hidden="true">
      {band("timeline-future", 100)}
      {band("timeline-past", clamp(now, 0, 100))}
      <line class="timeline-floor" x2="100%" y1="100%" y2="100%" />
      {fullLevel !== undefined && <line class="timeline-full" x2="100%" y1={full} y2={full} />}
      <g>{found}</g>
      {now >= 0 && now <= 100 && (
        <svg x={`${now}%`} class="timeline-cursor" aria-hidden="true">
          <line y1="-6" y2="100%" />
          <circle cy="100%" r="6" />
        </svg>
      )}
    </svg>
  );
}
