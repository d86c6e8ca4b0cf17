import * as fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Recording } from "../../src/runtime/recording.ts";
import { breakpoints, moves } from "./arbitraries.ts";
import { find, scan, stopsAt } from "./scanning.ts";
import { startOf, traceOf, viewIn, withSlowClock } from "./trace.ts";

afterEach(() => vi.restoreAllMocks());

const TINY_BUDGET = 150_000;

describe.each([
  ["knight", { board: "3x4" }],
  ["knight", { board: "3x5", start: "1,2" }],
  ["queens", { board: "6x6" }],
  ["minimax", { position: "X...O...X" }],
])("%s %o", async (program, params) => {
  const start = await startOf(program, params);
  const trace = traceOf(start);
  const journeys = fc.array(fc.tuple(moves(trace), breakpoints(trace)), {
    minLength: 20,
    maxLength: 30,
  });

  function check(solver, journey) {
    let from = 0;
    for (const [move, breakpoints] of journey) {
      const expected = move.by ? scan(trace, from, move, breakpoints) : find(trace, from, move);
      const { view, breakpoint } = solver.answer({ topic: "travel", from, move, breakpoints });
      expect(view.step, JSON.stringify({ from, move, breakpoints })).toBe(expected);
      expect(view).toEqual(viewIn(trace, expected));
      if (breakpoint !== undefined) {
        expect(stopsAt(trace, expected, breakpoints[breakpoint])).toBe(true);
      }
      from = view.step;
    }
  }

  test("every move lands where a scan says, in the state of a fresh run", async () => {
    await fc.assert(
      fc.property(journeys, (journey) =>
        check(new Recording(withSlowClock(start), TINY_BUDGET), journey),
      ),
      { seed: 2003, numRuns: 25 },
    );
  });

  test("it does so too when the state cannot be copied", async () => {
    const uncopyable = () => Object.assign(start(), { checkpoint: () => undefined });
    await fc.assert(
      fc.property(journeys, (journey) => check(new Recording(uncopyable), journey)),
      { seed: 1759, numRuns: 6 },
    );
  });
});

test("several moves or steps at once equal as many single ones", async () => {
  const solver = new Recording(await startOf("knight", { board: "4x4" }));
  const go = (from, move) =>
    solver.answer({ topic: "travel", from, move, breakpoints: [] }).view.step;
  let step = 100;
  for (let count = 0; count < 30; count++) step = go(step, { by: "move" });
  expect(go(100, { by: "move", times: 30 })).toBe(step);
  expect(go(100, { by: "step", times: 30 })).toBe(130);
});
