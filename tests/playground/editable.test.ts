import { readdirSync } from "node:fs";
import { render } from "preact-render-to-string";
import { describe, expect, test } from "vitest";
import { LANGUAGE_IDS } from "../../src/languages/ids.ts";
import { codeOf } from "../../src/languages/lines.ts";
import { lineText } from "../../src/languages/listing.ts";
import { listingIn } from "../../src/languages/twin.ts";
import { editable } from "../../src/playground/editable.ts";
import { loadPuzzle } from "../../src/puzzles/catalog.ts";
import { inputIn, propsFor, setupFor } from "../../src/puzzles/explained/puzzlePicture.ts";
import { subjectOf } from "../../src/puzzles/explained/subject.ts";
import { INPUTS } from "../../src/puzzles/small/inputs.ts";
import { viewAt } from "../../src/puzzles/viewAt.ts";
import { UNEXPLAINED } from "../../src/runtime/explanation.ts";
import { debug } from "./engine.ts";

const ids = readdirSync("content/programs").flatMap((name) => name.match(/^.*(?=\.ts$)/) ?? []);
const MARK = { to: "mark", nth: 3 };

/** The script, with an edit made, and the puzzle's setup as its variables give it at a mark. */
async function opened(id, language, edit = (source) => source) {
  const puzzle = await loadPuzzle(id);
  const builtIn = puzzle.configure({});
  const source = edit((await editable(id, {}, language)).code.source);
  const { at, listing } = await debug(source, language === "python" ? "a.py" : "a.js");
  const setup = setupFor({ puzzle }, inputIn(at({ to: "mark", nth: 1 }), builtIn.run.input));
  return { builtIn, setup, at, subject: subjectOf(listing, UNEXPLAINED) };
}

test.each([
  ["javascript", "  countdown(n - 1);\n}\n\ncountdown(3);\n"],
  ["python", "    countdown(n - 1)\n    return\n\n\ncountdown(3)\n"],
])("the countdown in %s is its listing and one call", async (language, ending) => {
  const { source } = (await editable("countdown", {}, language)).code;
  expect(source.slice(-ending.length)).toBe(ending);
});

describe.each(LANGUAGE_IDS)("in %s", (language) => {
  test.each(ids)("%s begins with its listing, and has no marks of the book's", async (id) => {
    const { source } = (await editable(id, {}, language)).code;
    const listing = listingIn((await loadPuzzle(id)).configure({}).listing, language);
    const shown = listing.lines.map((_, index) => lineText(listing, index + 1)).join("\n");
    const code = (text) => text.trimEnd().split("\n").map(codeOf);
    expect(code(source).slice(0, code(shown).length)).toEqual(code(shown));
    expect(source).not.toMatch(/export|import|region|: number|# \+|@(?!mark|unmark|solution)/);
  });

  test.each(ids.filter((id) => !(id in INPUTS)))("%s draws as the built-in does", async (id) => {
    const { builtIn, setup, at, subject } = await opened(id, language);
    const props = { frame: 0, cursor: true, watched: [] };
    const labels = (given) => render(setup.picture(given)).match(/aria-label="[^"]*"/g);
    const drawn = (view) => labels(propsFor(setup, subject, { ...props, view }));
    const before = { by: "step", back: true };
    for (const moves of [[MARK], [MARK, before]]) {
      const view = await viewAt(builtIn.run, ...moves);
      expect(drawn(at(...moves))).toEqual(labels({ ...props, view }));
    }
    const first = at(MARK).step;
    for (let step = first; step < first + 12; step++) {
      expect(drawn(at({ to: "step", step })).length).toBeGreaterThan(3);
    }
  });

  test.each([
    ["knight", "width = 5", "width = 4", { board: "4x5" }],
    ["knight", /(start_x|startX) = 0/, "$1 = 2", { start: "2,0" }],
    ["knight", /\[1, 2(.*\n.*)\[-2, -1/, "[2, 1$1[-1, -2", { order: "BACDEFGH" }],
    ["warnsdorff", /closed = \w+/, "closed = 1 > 0", { tours: "closed" }],
    ["sudoku", /fewest = \w+/, "fewest = 1 > 0", { pick: "fewest" }],
    ["maze", /\[0, 0,/, "[0, 1,", { walls: expect.stringMatching(/01/) }],
    ["dominoes", "holes = []", "holes = [[1, 1]]", { holes: "1,1" }],
    ["knight", "DX = [1", "DX = [3", undefined],
    ["queens", "size = 8", "size = 17", undefined],
  ])(
    "the picture of %s follows the edit of %s, if any options give it",
    async (id, from, to, params) => {
      const { setup } = await opened(id, language, (source) => source.replace(from, to));
      expect(setup?.params).toEqual(params && expect.objectContaining(params));
    },
  );
});
