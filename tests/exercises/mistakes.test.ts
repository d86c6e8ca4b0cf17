/** A solution with one mistake in it must fail, with advice that points at that mistake. */
import { expect, test } from "vitest";
import { edited, firstFailure } from "./failures.ts";

const JAVASCRIPT = [
  ["knight-moves", "toX < width", "toX <= width", /right or bottom edge/],
  ["first-tour", "board[y][x] = FREE; // @unmark", "", /unmarked|left behind/],
  ["big-board", "board[y][x] = FREE; // @unmark", "", /unmarked|left behind/],
  ["tour-that-is-not", "i < 8", "i < 7", /gave up too early/],
  ["longest-path", "return 1 + longest;", "", /`return`/],
  ["longest-path", "marked[y][x] = false;", "", /unmark it/],
  ["exact-weight", / \|\| missing > spare(.*\n.*)return 1;/, "$1return +!missing;", /large target/],
  [
    "round-in-circles",
    /return (walk\(x \+ 1.*);/,
    "const out = $1; seen[y][x] = false; return out;",
    /every route/,
  ],
  ["round-in-circles", " || walk(x - 1, y)", "", /direction missing/],
  ["round-in-circles", " || walk(x, y - 1)", "", /direction missing/],
  ["eager-cut", "if (best <= alpha) break;", "", /minimiser's other replies/],
  ["eager-cut", "if (best >= beta) break;", "", /maximiser's other moves/],
  ["last-stone", "if (take <= stones &&", "if (take > stones) break;\nif (", /try them all/],
  [
    "last-stone",
    "for (const take",
    "while (true);\nfor (const take",
    /^Line 2 has run 19,999,999 times/,
  ],
  ["add-the-digits", "rest === 0", "rest === 0 || last === 0", /digit that is 0/],
  [
    "add-the-digits",
    "return last + digitSum(rest);",
    "digitSum(rest); return last;",
    /use its answer/,
  ],
  ["add-the-digits", "if (rest === 0) return last;", "if (rest === 0) return;", /`return`/],
  ["add-the-digits", "return last;", "return String(last);", /a number, and not a string/],
  ["vanishing-answers", "[...order]", "...order", /one by one/],
  ["put-back-the-spaces", 'pieces.join(" ")', "[...pieces]", /one string/],
  ["put-back-the-spaces", 'pieces.join(" ")', "pieces.join()", /one space/],
  ["put-back-the-spaces", "pieces.pop();", "", /take each word back/],
  ["put-back-the-spaces", "end <= text", "end < text", /very last letter/],
  ["put-back-the-spaces", /(.*\n)(.*found.*\n)/, "$2$1", /left behind/],
  ["same-team-twice", "[...team]", "...team", /lists of strings, and not a list of strings/],
  ...["fewest-coins", "half-a-key", "forgotten-failures"].map((slug) => [
    slug,
    /(.*\n)(.*memo.*\n)/,
    "$2$1",
    /first one's memo/,
  ]),
  ["across-town", "return 1", "return 0", /base cases/],
  ["make-the-total", "extend(i,", "extend(0,", /several orders/],
  ["make-the-total", "[...stamps]", "stamps", /copy/],
  [
    "twin-letters",
    /if \(i > 0.*([^$]*)return found/,
    "$1return [...new Set(found)]",
    /still builds repeats/,
  ],
  ["half-a-key", /key = .*/, "key = [index, left];", /never finds anything/],
  ["half-a-key", /key = .*/, 'key = "" + index + left;', /different question/],
];

const PYTHON = [
  ["round-in-circles", "0 <= x < len", "-len(maze[y]) <= x < len", /edges/],
  ["round-in-circles", " or walk(x - 1, y)", "", /direction missing/],
  ["vanishing-answers", "order.copy()", "order", /same list/],
  ["forgotten-failures", "left in memo", "memo.get(left)", /stored `False`/],
  ["add-the-digits", "return last + ", "last + ", /`return` its answer/],
  ["across-town", "return 1", "print(1); return", /gives `None`/],
  ["half-a-key", "(index, left)\n", "[index, left]\n", /tuple/],
  ["count-the-tours", "nonlocal tours", "pass", /`nonlocal tours`/],
];

for (const [language, mistakes] of Object.entries({ javascript: JAVASCRIPT, python: PYTHON })) {
  test.each(mistakes)(
    `%s in ${language} fails when %s becomes %s`,
    async (slug, right, wrong, advice) => {
      const source = edited(slug, language, "solution", [[right, wrong]]);
      expect((await firstFailure(slug, language, source))?.advice).toMatch(advice);
    },
  );
}
