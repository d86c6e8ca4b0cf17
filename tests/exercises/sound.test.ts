/** Right answers that make more calls than the model solution, and must still fit its budget. */
import { expect, test } from "vitest";
import { edited, firstFailure } from "./failures.ts";

const JAVASCRIPT = [
  [
    "test-early",
    "testing every queen on entry",
    "starter",
    [["    if (y === size)", "    if (columns.some(isAttacked)) return 0;\n$&"]],
  ],
  [
    "test-early",
    "the same through an arrow function",
    "starter",
    [
      [
        "    if (y === size)",
        "    if (columns.some((x, row) => isAttacked(x, row))) return 0;\n$&",
      ],
    ],
  ],
  [
    "test-early",
    "a callback for each queen above",
    "solution",
    [
      [
        "isAttacked(x, y)) continue",
        "columns.some((c, row) => c === x || Math.abs(c - x) === y - row)) continue",
      ],
    ],
  ],
  [
    "big-board",
    "small helpers",
    "solution",
    [
      ["board[to.y]?.[to.x] === FREE", "isFree(to)"],
      [
        "  function waysOn",
        "const inside = (to) => to.y in board;\nconst isFree = (to) => inside(to) && board[to.y][to.x] === FREE;\n$&",
      ],
    ],
  ],
  ["big-board", "ties the other way round", "solution", [["moves.sort", "moves.reverse().sort"]]],
  [
    "exact-weight",
    "adding up the rest in every call",
    "starter",
    [
      [
        "    if (next ===",
        "if (missing < 0 || missing > weights.slice(next).reduce((a, b) => a + b, 0)) return 0;\n$&",
      ],
    ],
  ],
  [
    "eager-cut",
    "a helper for leaves, and strict tests",
    "solution",
    [
      ['typeof node === "number"', "isLeaf(node)"],
      ["best <= alpha", "best < alpha"],
      [/$/, "function isLeaf(node) { return !Array.isArray(node); }"],
    ],
  ],
  [
    "langford-pairs",
    "the smallest pair first, with a helper",
    "solution",
    [
      ["k === 0", "k > n"],
      ["place(k - 1)", "place(k + 1)"],
      ["return place(n)", "function isFree(i) { return row[i] === 0; }\nreturn place(1)"],
      ["row[i] !== 0 || row[i + k + 1] !== 0", "!isFree(i) || !isFree(i + k + 1)"],
    ],
  ],
  [
    "round-in-circles",
    "a list of squares, searched by a callback",
    "solution",
    [
      [/const seen = .*/, "const seen = [];"],
      ["if (seen[y][x])", "if (seen.some(([a, b]) => a === x && b === y))"],
      ["seen[y][x] = true", "seen.push([x, y])"],
    ],
  ],
  [
    "twin-letters",
    "a set of the letters that a call has tried",
    "starter",
    [
      ["    for (let i", "const tried = new Set();\n$&"],
      ["      used[i] = true", "if (tried.has(letters[i])) continue;\ntried.add(letters[i]);\n$&"],
    ],
  ],
  ["twin-letters", "copies taken from the right", "solution", [["!used[i - 1]", "used[i - 1]"]]],
  [
    "long-staircase",
    "a callback for each stride",
    "solution",
    [
      [
        /const total = .*/,
        "const total = [1, 2, 3].map((k) => ways(left - k)).reduce((a, b) => a + b);",
      ],
    ],
  ],
  [
    "half-a-key",
    "a helper for the key",
    "starter",
    [
      ["key = left", "key = keyOf(index, left)"],
      [/$/, "function keyOf(...parts) { return JSON.stringify(parts); }"],
    ],
  ],
  [
    "forgotten-failures",
    "a callback for each rod",
    "solution",
    [[/let possible[^}]*\}/, "const possible = rods.some((rod) => fits(left - rod));"]],
  ],
  [
    "fewest-coins",
    "the coins so far in the key",
    "solution",
    [
      ["function fewest(left)", "function fewest(left, used = 0)"],
      ["left === 0) return 0;", "left === 0) return used;\nconst key = [left, used].join();"],
      [/memo\.(\w+)\(left/g, "memo.$1(key"],
      ["1 + fewest(left - coin)", "fewest(left - coin, used + 1)"],
    ],
  ],
];

const PYTHON = [
  [
    "test-early",
    "testing every queen on entry",
    "starter",
    [
      [
        "        if y == size",
        "        if any(is_attacked(x, row) for row, x in enumerate(columns)):\n            return 0\n$&",
      ],
    ],
  ],
  [
    "big-board",
    "a lambda, and ties the other way round",
    "solution",
    [
      [
        "moves.sort(key=ways_on)",
        "moves = sorted(reversed(moves), key=lambda to: len(moves_from(*to)))",
      ],
    ],
  ],
  [
    "exact-weight",
    "adding up the rest in every call",
    "starter",
    [
      [
        "        if index ==",
        "        if missing < 0 or missing > sum(w for w in weights[index:]):\n            return 0\n$&",
      ],
    ],
  ],
  [
    "round-in-circles",
    "a set of squares",
    "solution",
    [
      [/seen = .*/, "seen = set()"],
      ["if seen[y][x]", "if (x, y) in seen"],
      ["seen[y][x] = True", "seen.add((x, y))"],
    ],
  ],
  [
    "long-staircase",
    "functools.cache",
    "starter",
    [["    def ways", "    from functools import cache\n\n    @cache\n$&"]],
  ],
  [
    "forgotten-failures",
    "any",
    "solution",
    [[/possible = False[\s\S]*?rod\)/, "possible = any(fits(left - rod) for rod in rods)"]],
  ],
  [
    "fewest-coins",
    "min of a generator",
    "solution",
    [[/best = inf[\s\S]*?coin\)\)/, "best = 1 + min(fewest(left - coin) for coin in coins)"]],
  ],
];

for (const [language, answers] of Object.entries({ javascript: JAVASCRIPT, python: PYTHON })) {
  test.each(answers)(`%s in ${language} passes with %s`, async (slug, _, part, edits) => {
    expect(await firstFailure(slug, language, edited(slug, language, part, edits))).toBeUndefined();
  });
}
