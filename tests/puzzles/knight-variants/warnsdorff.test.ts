import { expect, test } from "vitest";
import {
  findClosedTour,
  obstacle,
} from "../../../src/lesson/figures/knight-variants/closedTours.ts";
import { squaresOf } from "../../../src/puzzles/kit/board/geometry.ts";
import { CLOCKWISE, direction } from "../../../src/puzzles/knight/rules.ts";
import { bareWalk } from "../../../src/puzzles/knight-variants/warnsdorff/walk.ts";
import { END, open, words } from "./stepping.ts";

const FIRST_TOUR = { to: "solution", nth: 1 };

function expectTour(path, { width, height }) {
  expect(new Set(path.map(({ x, y }) => y * width + x)).size).toBe(width * height);
  expect(path.slice(1).every((square, index) => direction(path[index], square))).toBe(true);
}

function pathOn(board) {
  const size = { width: board[0].length, height: board.length };
  return squaresOf(size).sort((a, b) => board[a.y][a.x] - board[b.y][b.x]);
}

test.each([
  [5, "2,4", 17],
  [6, "3,2", 34],
  [8, "4,5", 60],
])("on side %i the bare rule fails only from %s, after %i squares", async (side, bad, length) => {
  const size = { width: side, height: side };
  const failures = [];
  for (const start of squaresOf(size).filter(({ x, y }) => side % 2 === 0 || (x + y) % 2 === 0)) {
    const params = { board: `${side}`, start: `${start.x},${start.y}`, backtrack: "off" };
    const end = await (await open("warnsdorff", params)).at(END);
    const walk = bareWalk({ ...size, start, order: CLOCKWISE }, { closed: false, outward: false });
    expect(walk.map(({ x, y }) => end.outer.board[y][x])).toEqual([...Array(end.level).keys()]);
    if (end.counters.solutions === 0) failures.push([params.start, end.level]);
  }
  expect(failures).toEqual([[bad, length]]);

  const saved = await (await open("warnsdorff", { board: `${side}`, start: bad })).at(FIRST_TOUR);
  expectTour(pathOn(saved.outer.board), size);
});

test("50×50 is toured, and drawn whole though its stack is cut short", async () => {
  const { at, draws } = await open("warnsdorff", { board: "50x50" });
  const view = await at(FIRST_TOUR);
  expectTour(pathOn(view.outer.board), { width: 50, height: 50 });
  expect(view.depth).toBe(2500);
  expect(
    draws(view)
      .match(/class="knight-lap"[^>]*points="(.*?)"/)[1]
      .split(" "),
  ).toHaveLength(2500);
});

test("counts are drawn as soon as a square is marked, and the sentence tells of ties", async () => {
  const { at, draws, says } = await open("warnsdorff", { board: "6x6" });
  const counts = [...draws(await at({ to: "mark", nth: 2 })).matchAll(/(\d) onward/g)];
  expect(counts.map(([, onward]) => onward).sort()).toEqual(["2", "3", "5", "5", "7"]);
  expect(says(await at({ to: "mark", nth: 15 }))).toContain(
    "A tie: 2 squares have 2 onward moves. (3, 2) wins, as direction G comes first.",
  );
});

test("a wrong prediction is explained by the counts", async () => {
  const { setup, at } = await open("warnsdorff", { board: "6x6" });
  const [view, next] = [await at({ to: "mark", nth: 2 }), await at({ to: "mark", nth: 3 })];
  expect(words(setup.board.nextMark.explain(view, next, { x: 3, y: 3 }))).toBe(
    "(3, 3) has 7 onward moves, and (4, 0) has only 2.",
  );
});

test("the bare rule's end claims no proof", async () => {
  const { at, says } = await open("warnsdorff", { start: "4,5", backtrack: "off" });
  expect(says(await at(END))).toMatch(/stuck after 60 of 64 squares. That proves nothing/);
});

test.each(["3x10", "3x8", "3x4", "4x5"])(
  "the closed tours of %s are those of the pruned search that end next to the start",
  async (board) => {
    const all = await (await open("knight-pruned", { board })).natively();
    const closed = all.filter((tour) => direction(pathOn(tour).at(-1), { x: 0, y: 0 }));
    const found = await (await open("warnsdorff", { board, tours: "closed" })).natively();
    expect(found.map(String).sort()).toEqual(closed.map(String).sort());
    const [width, height] = board.split("x").map(Number);
    expect(found.length > 0).toBe(!obstacle({ width, height }));
  },
);

test("a closed tour is found on exactly the boards up to 12×12 that Schwenk allows", () => {
  for (const { x, y } of squaresOf({ width: 12, height: 12 })) {
    const size = { width: x + 1, height: y + 1 };
    if (obstacle(size) && size.width * size.height > 40) continue;
    const path = findClosedTour(size);
    expect(!path, `${x + 1}x${y + 1}`).toBe(!!obstacle(size));
    if (path) expectTour([...path, path[0]], size);
  }
});
