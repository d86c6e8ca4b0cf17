import { rehype } from "rehype";
import { expect, test } from "vitest";
import { linksUnder, scrollingTables, unbrokenNumbers } from "../../src/site/build/markdown.ts";

const run = (html, ...plugin) =>
  String(
    rehype()
      .data("settings", { fragment: true })
      .use(...plugin)
      .processSync(html),
  );

test.each([
  ["/debugger/#board=3x4", "/course/debugger/#board=3x4"],
  ["/", "/course/"],
  ["#recap", "#recap"],
  ["//example.org/", "//example.org/"],
  ["https://example.org/", "https://example.org/"],
])("under /course/, %s becomes %s", (from, to) => {
  expect(run(`<a href="${from}">x</a>`, linksUnder, "/course/")).toBe(`<a href="${to}">x</a>`);
});

test("a link written as JSX moves too", () => {
  const href = { type: "mdxJsxAttribute", name: "href", value: "/census/" };
  const link = { type: "mdxJsxTextElement", name: "a", attributes: [href], children: [] };
  linksUnder("/course/")({ type: "root", children: [link] });
  expect(href.value).toBe("/course/census/");
});

test("a table is wrapped once", () => {
  expect(run("<table></table>", scrollingTables)).toBe(
    '<div class="table-scroll" tabindex="0"><table></table></div>',
  );
});

test("sizes and squares are not broken across lines, and code is left alone", () => {
  const html = run("On 5 × 5 go to (2,\n−1), then <code>f(2, 1)</code>", unbrokenNumbers);
  expect(html.replaceAll("\u00a0", "~")).toBe("On 5~×~5 go to (2,~−1), then <code>f(2, 1)</code>");
});
