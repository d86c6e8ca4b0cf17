import * as fc from "fast-check";
import { expect, test } from "vitest";
import { writeLink } from "../../src/debugger/links.ts";
import { PROGRAMS } from "../../src/puzzles/catalog.ts";
import { openLink } from "../../src/puzzles/openLink.ts";

const spell = ({ step, seen, ...rest }, prefix) =>
  writeLink(
    { ...rest, view: { step }, furthest: { step: seen, complete: seen === Infinity } },
    prefix,
  );

test("a released link opens whole", async () => {
  const link =
    "program=knight&board=6x5&start=1,2&order=BACDEFGH&step=4294967297&break=13,5@3,10:move%3E=20&watch=1,2;0,0";
  const opened = await openLink(`#${link}`);
  expect(opened).toMatchObject({
    step: 2 ** 32 + 1,
    problems: [],
    setup: { problems: [], run: { input: { width: 6, height: 5, startX: 1, startY: 2 } } },
    breakpoints: [
      { kind: "line", line: 13 },
      { kind: "line", line: 5, nth: 3 },
      { kind: "line", line: 10, when: { variable: "move", is: ">=", value: 20 } },
      { kind: "watch", square: { x: 1, y: 2 } },
      { kind: "watch", square: { x: 0, y: 0 } },
    ],
  });
  expect(spell(opened)).toBe(link);
});

test.each([
  "#board=6X6&step=1000&break=5:x>=2",
  "#board=6%C3%976&step=1,000&break=5:x%3E%3D2",
  "#board=6x6&break=5:x>=2&step=1000)",
  "#board=6x6&step=1000&break=5:x>=2).",
  "#break=5:x>=2&start=(0,0)&step=1000&board=6x6?utm_source=x&utm_medium=y",
  "# Board = 6 x 6 & STEP=%201000%20&program=Knight&break= 5 : x >= 2 &",
])("%s is understood", async (typed) => {
  const opened = await openLink(typed);
  expect([...opened.problems, ...opened.setup.problems]).toEqual([]);
  expect(spell(opened)).toBe(spell(await openLink("#board=6x6&step=1000&break=5:x>=2")));
});

test.each([
  ["program=rook", "rook"],
  ["board=13x13", "13x13"],
  ["start=9,9", "9,9"],
  ["step=-4", "-4"],
  ["step=soon", "soon"],
  ["step=99999999999999999999", "99999999999999999999"],
  ["break=4", "line 4"],
  ["break=5:x=>2", "5:x=>2"],
  ["break=5:foo=1", "no variable called foo"],
  ["break=2:i=1", "no variable called i on line 2"],
  ["watch=here", "here"],
  ["watch=9,9", "9,9"],
])("%s is named, and the defaults stand in", async (broken, name) => {
  const opened = await openLink(`#${broken}`);
  expect([...opened.problems, ...opened.setup.problems]).toEqual([expect.stringContaining(name)]);
  expect(spell(opened)).toBe(spell(await openLink("")));
});

test("each side of a comparison reads its own keys over its own defaults", async () => {
  const hash = "#left.step=7&right.board=6x6";
  expect(spell(await openLink(hash, "left.", { board: "4x4" }), "left.")).toMatch(
    /left\.board=4x4.*left\.step=7/,
  );
  expect((await openLink(hash, "right.", { board: "5x5" })).setup.params.board).toBe("6x6");
});

test.each(PROGRAMS)(
  "any address gives $id a usable setup whose link is a fixed point",
  async ({ id }) => {
    const plain = await openLink(`#program=${id}`);
    expect(plain.setup.run.program).toBe(id);
    const key = fc.constantFrom(
      ...Object.keys(plain.setup.params),
      "step",
      "break",
      "watch",
      "__proto__",
    );
    const piece = fc.constantFrom(
      ..."0123456789x×,;:@=<>.-%& ",
      "5x5",
      "move",
      "%E0",
      "1e99",
      "NaN",
    );
    const value = fc.oneof(
      fc.string({ unit: piece, maxLength: 6 }),
      fc.string({ unit: "grapheme" }),
    );
    const property = fc.asyncProperty(fc.array(fc.tuple(key, value)), async (pairs) => {
      const opened = await openLink(
        `#program=${id}&${pairs.map((pair) => pair.join("=")).join("&")}`,
      );
      const again = await openLink(spell(opened));
      expect([...again.problems, ...again.setup.problems]).toEqual([]);
      expect(again.setup.run).toEqual(opened.setup.run);
      expect(spell(again)).toBe(spell(opened));
    });
    await fc.assert(property, { seed: 12, numRuns: 100 });
  },
);

test("a link keeps the end of its timeline and its tab", async () => {
  const link = "program=knight&board=5x5&start=0,0&order=ABCDEFGH&seen=end&tab=tree&step=7";
  expect(spell(await openLink(`#${link}`))).toBe(link);
});

test("the dots that end a position are not taken for punctuation", async () => {
  const { setup } = await openLink("#program=minimax&position=XO.......");
  expect([setup.params.position, setup.problems]).toEqual(["XO.......", []]);
});
