import { expect, test } from "vitest";
import { search } from "../../content/programs/knight.ts";
import knight from "../../content/programs/knight.ts?program";

const DX = [1, 2, 2, 1, -1, -2, -2, -1];
const DY = [-2, -1, 1, 2, 2, 1, -1, -2];
const board = (width, height, startX = 0, startY = 0) => ({
  width,
  height,
  startX,
  startY,
  DX,
  DY,
});
const ALL = 2 ** 30 - 1;

test.each([
  [1, 1, 0, 0, 1, 0, 1, 1],
  [2, 2, 0, 0, 1, 1, 1, 0],
  [3, 3, 0, 0, 15, 2, 8, 0],
  [3, 3, 1, 1, 1, 1, 1, 0],
  [3, 4, 0, 0, 67, 13, 12, 2],
  [4, 3, 0, 0, 67, 13, 12, 2],
  [4, 4, 0, 0, 2223, 760, 15, 0],
  [4, 4, 1, 0, 1885, 668, 15, 0],
  [4, 4, 1, 1, 1501, 562, 14, 0],
  [5, 5, 0, 0, 1735079, 625004, 25, 304],
  [5, 5, 1, 0, 1829421, 727156, 24, 0],
  [5, 5, 2, 0, 1453989, 595836, 25, 56],
  [5, 5, 2, 2, 641577, 254336, 25, 64],
])("%i×%i from %i,%i has the known counts", (w, h, x, y, marks, deadEnds, longest, solutions) => {
  const run = knight(board(w, h, x, y));
  expect(run.run(ALL).highLevel).toBe(longest);
  const calls = 1 + 8 * (marks - solutions);
  expect(run.tally()).toMatchObject({ marks, unmarks: marks, deadEnds, solutions, calls });
  expect(run.moment(9)).toMatchObject({ stack: [], depth: 0, outcome: { kind: "returned" } });
});

test("step 0 is the first line of the first call", () => {
  const moment = knight(board(3, 4)).moment(9);
  expect(moment.stack).toEqual([
    {
      name: "jump",
      stop: { line: 2, kind: "statement", tag: "off-board" },
      params: ["x", "y", "move"],
      variables: { x: 0, y: 0, move: 0 },
    },
  ]);
  expect(moment.counters.calls).toBe(1);
  expect(moment.outer).toMatchObject({
    width: 3,
    lastMove: 11,
    board: Array(4).fill([-1, -1, -1]),
  });
  expect(Object.keys(moment.outer)).not.toContain("report");
});

test("single steps meet the tours of the native listing", () => {
  const expected = [];
  search(board(4, 3), (tour) => expected.push(structuredClone(tour)));
  const run = knight(board(4, 3));
  const found = [];
  for (; run.stop >= 0; run.run(1)) {
    if (run.info.stops[run.stop].tag === "solution") found.push(run.moment(0).outer.board);
  }
  expect(found).toHaveLength(2);
  expect(found).toEqual(expected);
});

test("a slice has the extents and tracepoint matches of its single steps", () => {
  const [whole, single] = [knight(board(4, 4)), knight(board(4, 4))];
  const stop = whole.info.stops.findIndex(({ tag }) => tag === "recurse");
  const when = [
    { variable: "i", is: ">=", value: 3 },
    { variable: "width", is: "!=", value: 5 },
  ];
  for (let slice = 1; slice < 90; slice++) {
    const depths = [single.depth];
    const levels = [single.moment(0).level];
    let matches = 0;
    for (let step = 0; step < slice; step++) {
      if (single.stop === stop && single.moment(1).stack[0].variables.i >= 3) matches++;
      single.run(1);
      depths.push(single.depth);
      levels.push(single.moment(0).level);
    }
    expect(whole.run(slice, [{ stop, when }])).toEqual({
      lowDepth: Math.min(...depths),
      highDepth: Math.max(...depths),
      lowLevel: Math.min(...levels),
      highLevel: Math.max(...levels),
      matches,
    });
    whole.restore(single.checkpoint());
  }
});

test("a checkpoint can be restored many times, in any execution", () => {
  const run = knight(board(4, 4));
  run.run(5000);
  const checkpoint = run.checkpoint();
  run.run(777);
  const expected = run.moment(99);
  for (const other of [run, run, knight(board(4, 4))]) {
    other.restore(checkpoint);
    other.run(777);
    expect(other.moment(99)).toEqual(expected);
  }
});
