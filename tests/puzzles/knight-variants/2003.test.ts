import { expect, test } from "vitest";
import { END, open } from "./stepping.ts";

test("5×5 makes 13,880,633 calls, counts 2,432 and reports 304", async () => {
  const { at, says } = await open("knight-2003");
  const end = await at(END);
  expect(end.counters).toMatchObject({ calls: 13_880_633, marks: 1_735_079, solutions: 304 });
  expect(says(end)).toContain("count is 2,432, and 2,432 ÷ 8 gives 304 tours");
});

test("it reports the tours of the plain search", async () => {
  const params = { board: "3x7" };
  const plain = await (await open("knight", params)).natively();
  expect(plain.length).toBeGreaterThan(0);
  expect(await (await open("knight-2003", params)).natively()).toEqual(plain);
});

test.each([1, 2, 50, 439, 440, 444, 500])(
  "Stop in call %i marks nothing more, and unwinds to an empty board",
  async (stop) => {
    const { at, says } = await open("knight-2003", { board: "3x4", stop: `${stop}` });
    const [click, end] = [await at({ to: "line", tag: "click", nth: 1 }), await at(END)];
    expect(click.counters.calls).toBe(stop);
    expect(end.counters).toMatchObject({
      marks: click.counters.marks,
      unmarks: click.counters.marks,
    });
    expect(end.outer.board.flat()).toEqual(Array(12).fill(-1));
    expect(says(end)).toContain(`Stop was clicked in call ${stop}.`);
  },
);

test("a click after the end changes nothing, and the sentence says so", async () => {
  const { setup, at, says } = await open("knight-2003", { board: "3x4", stop: " 1,000 " });
  expect(setup.params.stop).toBe("1000");
  expect(says(await at(END))).toMatch(/2 tours. The search ended before call 1,000/);
});

test("a diamond fills each time the tour is counted", async () => {
  const { everyStep, draws } = await open("knight-2003", { board: "4x3" });
  const firstTour = (await everyStep()).filter(({ counters }) => counters.unmarks === 0);
  for (const view of firstTour.filter(({ level }) => level === 12)) {
    expect(draws(view).match(/eighth-counted/g) ?? []).toHaveLength(view.outer.count);
  }
  expect(firstTour.at(-1).outer.count).toBe(8);
});
