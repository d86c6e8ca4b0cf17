import { render } from "preact-render-to-string";
import { beforeAll, describe, expect, test } from "vitest";
import { search } from "../../../content/programs/knight.ts";
import { squaresOf } from "../../../src/puzzles/kit/board/geometry.ts";
import knight from "../../../src/puzzles/knight/knight.puzzle.tsx";
import { loadProgram } from "../../../src/puzzles/programs.ts";
import { viewAt } from "../../../src/puzzles/viewAt.ts";

const setup = knight.configure({ board: "3x4" });
const at = (step) => viewAt(setup.run, { to: "step", step });
const plain = (sentence) => sentence.map((part) => part.text ?? part).join("");
const draw = (view, frame = 0) => render(setup.picture({ view, frame, cursor: true, watched: [] }));

test("options have defaults and one tidy spelling", () => {
  expect(knight.configure({}).params).toEqual({ board: "5x5", start: "0,0", order: "ABCDEFGH" });
  const { params, run } = knight.configure({
    board: "6 × 4",
    start: "(5, 3)",
    order: "b a cdefgh",
  });
  expect(params).toEqual({ board: "6x4", start: "5,3", order: "BACDEFGH" });
  expect(run.input).toMatchObject({ startX: 5, startY: 3, DX: [2, 1, 2, 1, -1, -2, -2, -1] });
});

test.each([{ board: "13x13" }, { start: "5,5" }, { order: "AACDEFGH" }, { order: "ABC" }])(
  "%j is named, and the default stands in",
  (params) => {
    const { problems, run } = knight.configure(params);
    expect(problems).toEqual([expect.stringContaining(Object.values(params)[0])]);
    expect(run).toEqual(knight.configure({}).run);
  },
);

test.each([
  ["3x4", { to: "mark", nth: 1 }, 3],
  ["3x4", { to: "mark", nth: 6 }, 106],
  ["3x4", { to: "dead-end", nth: 1 }, 142],
  ["3x4", { to: "solution", nth: 1 }, 2099],
  ["3x4", { to: "end" }, 2501],
  ["3x3", { to: "end" }, 573],
])("links keep their step numbers: %s, %j is step %i", async (board, move, step) => {
  expect((await viewAt(knight.configure({ board }).run, move)).step).toBe(step);
});

test.each([{ board: "1x1" }, { board: "4x3" }, { board: "3x7", start: "1,1", order: "HBFDECGA" }])(
  "%j reports the tours of the listing run natively",
  async (params) => {
    const { run } = knight.configure(params);
    const tours = [];
    search(run.input, (board) => tours.push(structuredClone(board)));
    expect((await viewAt(run, { to: "end" })).counters.solutions).toBe(tours.length);
    for (const [index, tour] of tours.entries()) {
      expect((await viewAt(run, { to: "solution", nth: index + 1 })).outer.board).toEqual(tour);
    }
  },
);

test.each([
  [6, "From (0, 0) the knight tries direction A. (1, -2) is off the board"],
  [7, "returns to the one at (0, 0), which goes on with direction B"],
  [8, "with A rejected. Its own i moves on from 0 to 1"],
  [17, "(2, 1) is now marked as move 1. With 10 squares"],
  [43, "(2, 1) is already marked, as move 1"],
  [142, "A dead end: every direction from (1, 2) was rejected"],
  [143, "returns to the one at (2, 0), which goes on with direction F"],
  [144, "with E explored"],
  [158, "Every way on from (2, 0) has been explored"],
  [2098, "reports it as tour 1"],
  [2099, "That is tour 1"],
  [2500, "its return ends the search"],
  [2501, "2 tours from this square, after 67 marks"],
])("step %i says “%s”", async (step, words) => {
  expect(plain(setup.narrate(await at(step)))).toContain(words);
});

test("an exhausted search says what it proved", async () => {
  const four = knight.configure({ board: "4x4" });
  const sentence = plain(four.narrate(await viewAt(four.run, { to: "end" })));
  expect(sentence).toContain("no tour from this square, after 2,223 marks");
});

describe("at every step of 3 × 4", () => {
  const views = [];
  beforeAll(async () => {
    const execution = (await loadProgram(setup.run))();
    do {
      views.push(execution.moment(200));
      execution.run(1);
    } while (!views.at(-1).outcome);
  });

  test("the sentence is whole and short", () => {
    for (const view of views) {
      const sentence = plain(setup.narrate(view));
      expect(sentence).toMatch(/^.{30,165}\.$/);
      expect(sentence).not.toMatch(/undefined|NaN|object/);
    }
  });

  test("a direction counts as explored exactly when its call made a mark", () => {
    const marksAtCall = [];
    for (const view of views) {
      const [{ stop, variables } = { stop: {} }] = view.stack;
      if (stop.tag === "recurse") marksAtCall[view.depth] = view.counters.marks;
      if (stop.tag !== "loop" || variables.i === 0) continue;
      const went = view.counters.marks > marksAtCall[view.depth] ? "explored" : "rejected";
      expect(setup.choices(view, 0)[variables.i - 1].state).toBe(went);
    }
  });

  test("“dead end” is said exactly when one is counted", () => {
    for (const [step, view] of views.slice(0, -1).entries()) {
      const counted = views[step + 1].counters.deadEnds > view.counters.deadEnds;
      expect(plain(setup.narrate(view)).includes("dead end")).toBe(counted);
    }
  });
});

test("the picture shows the marks, and the cursor of the chosen frame", async () => {
  const view = await at(142);
  const marks = [...draw(view).matchAll(/data-mark="(\d+)"/g)].map(([, move]) => Number(move));
  expect(marks).toEqual([0, 4, 3, 1, 5, 2]);
  expect(draw(view).match(/knight-rejected/g)).toHaveLength(8);
  expect(draw(view, 5)).toContain("(2, 1), move 1, direction C, trying");
  expect(draw(await at(143))).toContain("knight-undone");
  expect(draw(await at(2099))).toContain("knight-tour");
});

test("a board exports as aligned text", async () => {
  expect(setup.board.text(await at(142))).toBe(" 0  .  4\n 3  .  1\n .  5  .\n .  2  .");
});

test("every wrong guess gets its own reason", async () => {
  const [view, next] = [await at(142), await at(165)];
  const why = (x, y) => plain(setup.board.nextMark.explain(view, next, { x, y }));
  expect(setup.board.nextMark.square(next)).toEqual({ x: 2, y: 2 });
  expect(why(2, 0)).toMatch(/backs up to \(0, 1\).*direction B.*already explored/);
  expect(why(1, 3)).toContain("still marked, as move 2");
  expect(why(1, 1)).toContain("not a knight’s move from (0, 1)");
  const first = plain(setup.board.nextMark.explain(await at(3), await at(17), { x: 1, y: 2 }));
  expect(first).toContain("direction C is free too and is tried first");
});

test("a pick moves the start and keeps the rest", () => {
  for (const square of squaresOf({ width: 3, height: 4 })) {
    const { input } = knight.configure(setup.board.pick(square)).run;
    expect(input).toEqual({ ...setup.run.input, startX: square.x, startY: square.y });
  }
});
