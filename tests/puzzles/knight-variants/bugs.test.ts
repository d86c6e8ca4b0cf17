import { expect, test } from "vitest";
import { END, open } from "./stepping.ts";

test("with no unmark, a cursor calls explored just the directions that its call entered", async () => {
  const { setup, everyStep } = await open("knight-bug-1", { board: "6x6", order: "BCDEFGHA" });
  const entered = new Map();
  const key = ({ variables: { x, y } }) => `${x},${y}`;
  for (const view of await everyStep()) {
    const [frame, caller] = view.stack;
    if (frame?.stop.tag === "mark" && caller) {
      entered.set(key(caller), [...(entered.get(key(caller)) ?? []), caller.variables.i]);
    }
    if (frame?.stop.tag !== "end") continue;
    const explored = setup
      .choices(view, 0)
      .flatMap(({ state }, i) => (state === "explored" ? i : []));
    expect(explored).toEqual(entered.get(key(frame)) ?? []);
  }
  expect([...entered.values()].some((directions) => directions.length > 1)).toBe(true);
});

test("the saved tours are drawn as the board is now, however long the list", async () => {
  const { at, draws } = await open("knight-bug-2", { board: "5x5" });
  expect(draws(await at({ to: "solution", nth: 1 })).match(/25 squares marked/g)).toHaveLength(1);
  expect(draws(await at(END)).match(/"0 squares marked/g)).toHaveLength(3);
});

test("with a shared i, waiting cursors follow the innermost, and skipped directions stay untried", async () => {
  const { at, cursor } = await open("knight-bug-3", { board: "3x4" });
  const deep = await at({ to: "line", tag: "recurse", nth: 30 });
  expect(deep.stack.map((_, frame) => cursor(deep, frame).includes("Gt"))).toEqual(
    Array(6).fill(true),
  );
  expect(cursor(await at({ to: "line", tag: "loop", nth: 33 }))).toBe("Ar Br Cr Dr Ee Fw Gw Hw");
});

test.each([1, 2, 3])("bug %i never claims that every path was tried", async (bug) => {
  const { at, says } = await open(`knight-bug-${bug}`, { board: "3x4" });
  expect(says(await at(END))).toMatch(/^The program has ended with/);
});
