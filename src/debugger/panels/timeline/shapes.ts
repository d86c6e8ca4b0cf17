import type { Profile } from "../../../runtime/protocol.ts";
import { clamp, fractionOf, type Span } from "./span.ts";

function percent(span: Span, step: number): number {
  return Math.round(clamp(fractionOf(span, step), 0, 1) * 10_000) / 100;
}

/** The area under one edge of the level band: x is a percentage of the span, y is minus the level. */
export function area({ columns, to }: Profile, span: Span, edge: "low" | "high"): string {
  const tops = columns.map((column) => `H${percent(span, column.step)}V${-column[edge]}`);
  return `M0 0${tops.join("")}H${percent(span, to)}V0Z`;
}

/** The widest span in which single steps are told apart. */
const RULED = 150;

/** A line at every step, from the floor to level `top`, once there are few enough to see. */
export function rules(span: Span, top: number): string {
  if (span.to - span.from > RULED) return "";
  let path = "";
  for (let step = Math.ceil(span.from); step < span.to; step++) {
    path += `M${percent(span, step)} 0V${-top}`;
  }
  return path;
}

/** For each column in view that holds solutions, its first step and where its diamond goes. */
export function diamonds({ columns, to }: Profile, span: Span): { step: number; x: number }[] {
  return columns.flatMap(({ step, solutions }, index) => {
    const end = columns[index + 1]?.step ?? to;
    const seen = solutions > 0 && end >= span.from && step <= span.to;
    return seen ? [{ step, x: percent(span, (step + 1 + end) / 2) }] : [];
  });
}
