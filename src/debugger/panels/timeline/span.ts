/** The steps that the timeline shows. The ends may be fractions, so that gestures stay smooth. */
export interface Span {
  from: number;
  to: number;
}

/** The fewest steps that zooming in can show: a handful of calls. */
export const NARROWEST = 20;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function stepAt({ from, to }: Span, fraction: number): number {
  return Math.round(from + (to - from) * clamp(fraction, 0, 1));
}

export function fractionOf({ from, to }: Span, step: number): number {
  return to > from ? (step - from) / (to - from) : 0;
}

/**
 * Scales the span's width about the point `anchor` of the way along it, then shifts it by that
 * many widths, staying within steps 0 to `last`. Undefined stands for the whole run, however it
 * grows.
 */
export function reframe(
  { from, to }: Span,
  last: number,
  scale: number,
  anchor = 0,
  shift = 0,
): Span | undefined {
  const width = Math.max(NARROWEST, (to - from) * scale);
  if (width > last - 0.5) return undefined;
  const start = clamp(from + (to - from - width) * anchor + shift * width, 0, last - width);
  return { from: start, to: start + width };
}

/** The same span if it holds `step`, or else one as wide with `step` in the middle. */
export function follow(span: Span, last: number, step: number): Span | undefined {
  const fraction = fractionOf(span, step);
  return fraction >= 0 && fraction <= 1 ? span : reframe(span, last, 1, 0, fraction - 0.5);
}
