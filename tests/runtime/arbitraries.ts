import * as fc from "fast-check";
import { COMPARISONS } from "../../src/runtime/execution.ts";

const small = fc.integer({ min: 0, max: 4 });
const squareIs = ({ x, y }) => [
  { variable: "x", is: "=", value: x },
  { variable: "y", is: "=", value: y },
];
const square = fc.record({ x: small, y: small });
const STRIDES = ["step", "over", "out", "move", "mark", "solution", "dead-end", "breakpoint"];

export function moves(trace) {
  return fc.oneof(
    { weight: 6, arbitrary: fc.record({ by: fc.constantFrom(...STRIDES), back: fc.boolean() }) },
    {
      weight: 3,
      arbitrary: fc.noBias(fc.nat(trace.length + 20)).map((step) => ({ to: "step", step })),
    },
    fc.record({
      to: fc.constantFrom("solution", "mark", "dead-end", "call"),
      nth: fc.integer({ min: 1, max: 300 }),
    }),
    fc.oneof(
      fc.constantFrom({ to: "end" }, { to: "call-start" }),
      fc.nat(17).map((level) => ({ to: "level", level })),
      square.map((one) => ({ to: "marked", when: squareIs(one) })),
    ),
  );
}

export function breakpoints(trace) {
  const names = new Set(
    trace.flatMap(({ moment }) => Object.keys(moment.stack[0]?.variables ?? {})),
  );
  const line = fc.record(
    {
      kind: fc.constant("line"),
      line: fc.constantFrom(...trace.info.stops.map((stop) => stop.line)),
      nth: fc.integer({ min: 1, max: 200 }),
      when: fc.record({
        variable: fc.constantFrom(...names),
        is: fc.constantFrom(...COMPARISONS),
        value: fc.integer({ min: -1, max: 13 }),
      }),
    },
    { requiredKeys: ["kind", "line"] },
  );
  const watch = square.map((one) => ({ kind: "watch", square: one, when: squareIs(one) }));
  return fc.array(fc.oneof(line, line, watch), { maxLength: 3 });
}
