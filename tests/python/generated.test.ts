import * as fc from "fast-check";
import { expect, test } from "vitest";
import { programs } from "./generate.ts";
import { finish, natively, resultOf, started, travelled } from "./oracle.ts";

const numRuns = Number(process.env.RUNS ?? 40);

test("generated programs do what plain Python does, restored at random steps", async () => {
  const property = fc.asyncProperty(
    programs,
    fc.integer({ min: 1, max: 1e6 }),
    async (source, seed) => {
      const start = await started(source);
      const straight = finish(start());
      expect(resultOf(straight)).toEqual(await natively(source));

      const roundabout = travelled(start, straight.step, 4, seed, ({ stack, depth }) =>
        expect(stack.length).toBe(depth),
      );
      expect(roundabout.moment(9)).toEqual(straight.moment(9));
    },
  );
  await fc.assert(property, { seed: 314, numRuns, endOnFailure: true });
});
