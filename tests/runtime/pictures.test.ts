import * as fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Recording } from "../../src/runtime/recording.ts";
import { startOf, traceOf, withSlowClock } from "./trace.ts";

afterEach(() => vi.restoreAllMocks());

describe.each([
  ["knight", { board: "3x4" }],
  ["queens", { board: "6x6" }],
])("%s %o", async (program, params) => {
  const start = await startOf(program, params);
  const trace = traceOf(start);
  const last = trace.length - 1;
  const step = fc.noBias(fc.nat(last));
  const explored = () => {
    const solver = new Recording(withSlowClock(start), 300_000);
    solver.answer({ topic: "travel", from: 0, move: { to: "end" }, breakpoints: [] });
    return solver;
  };

  test("the timeline's columns cover their range with its true levels and solutions", async () => {
    const solver = explored();
    const property = fc.property(step, step, fc.integer({ min: 1, max: 400 }), (a, b, wanted) => {
      const [from, to] = [Math.min(a, b), Math.max(a, b) + 1];
      const profile = solver.answer({ topic: "profile", from, to, columns: wanted });
      expect(profile.to).toBe(Math.min(to, last));
      expect(profile.columns.length).toBeLessThanOrEqual(wanted);
      profile.columns.forEach((column, index) => {
        const end = profile.columns[index + 1]?.step ?? profile.to;
        const moments = trace.slice(column.step, end + 1).map(({ moment }) => moment);
        const levels = moments
          .slice(0, to - from <= wanted ? 1 : undefined)
          .map(({ level }) => level);
        expect(column).toEqual({
          step: index === 0 ? from : column.step,
          low: Math.min(...levels),
          high: Math.max(...levels),
          solutions: moments.at(-1).counters.solutions - moments[0].counters.solutions,
        });
      });
    });
    await fc.assert(property, { seed: 5, numRuns: 40 });
  });

  test("the tree leads down to the current call, whatever was asked before", async () => {
    const solver = explored();
    const property = fc.property(fc.noBias(fc.nat(last - 1)), (horizon) => {
      const { moment } = trace[horizon];
      let parent = { step: 0, depth: 0 };
      for (const frame of moment.stack.toReversed()) {
        const asked = parent.depth ? parent : undefined;
        const { branches } = solver.answer({ topic: "branches", parent: asked, horizon });
        const starts = trace.flatMap((entry, at) =>
          at >= parent.step &&
          at <= horizon &&
          entry.moment.depth === parent.depth + 1 &&
          (at === 0 || trace[at - 1].dip <= parent.depth)
            ? at
            : [],
        );
        expect(branches.map((branch) => branch.step)).toEqual(starts);
        const inside = branches.reduce((sum, branch) => sum + branch.inside.calls, 0);
        if (asked) expect(parent.inside.calls).toBe(inside + 1);
        for (const { end, depth } of branches.slice(0, -1))
          expect(trace[end].dip).toBeLessThan(depth);
        if (branches.length > 1) {
          const later = solver.answer({
            topic: "branches",
            parent: asked,
            horizon,
            after: starts[0],
          });
          expect(later.branches).toEqual(branches.slice(1));
        }
        parent = branches.at(-1);
        const [name] = frame.params;
        expect(parent.frame.variables[name]).toEqual(frame.variables[name]);
      }
    });
    await fc.assert(property, { seed: 8, numRuns: 25 });
  });
});
