import { expect, test } from "vitest";
import { withChoices, withTag } from "../../src/playground/choices.ts";
import { open } from "./open.ts";

const { opened } = await open(`const path = [];
function go(i, total) {
  if (i === 2) console.log(path);
  else for (const x of [1, 2]) {
    path.push(x);
    go(i + 1, total + x);
    path.pop(); // @unmark
  }
}
go(0, 0);`);
const tagsOf = ({ listing }) =>
  listing.lines.flatMap(({ tag }, i) => (tag ? `${i + 1} ${tag}` : []));

test("with no choices, the run is the one that was explained", () => {
  expect(withChoices(opened, {}).run).toEqual(opened.setup.run);
});

test("choices are options, as people may type them", () => {
  const setup = withChoices(opened, { tags: "5:MARK, 3:none", nodes: "total" });
  expect(tagsOf(opened.setup)).toEqual(["3 solution", "7 unmark"]);
  expect(tagsOf(setup)).toEqual(["5 mark", "7 unmark"]);
  expect(setup.params).toEqual({ tags: "5:mark,3:none", nodes: "total" });
  expect(withTag(setup.params, 5, "solution")).toBe("3:none,5:solution");
});

test("a choice that cannot be used is named, and the rest still hold", () => {
  const setup = withChoices(opened, { tags: "5:mark,99:mark,7:none,x", nodes: "sum" });
  expect(setup.params).toEqual({ tags: "5:mark", nodes: "" });
  expect(setup.problems).toMatchInlineSnapshot(`
    [
      "Cannot use tags “99:mark”: the program never stops on line 99.",
      "Cannot use tags “7:none”: line 7 has a tag in the code.",
      "Cannot use tags “x”: it must be like 5:mark, 7:unmark, 3:solution or 3:none.",
      "Cannot use nodes “sum”: it is no part of the search’s state.",
    ]
  `);
});
