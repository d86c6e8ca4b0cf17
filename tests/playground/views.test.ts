import { expect, test } from "vitest";
import { carry } from "../../src/playground/carry.ts";
import { EXAMPLES } from "../../src/playground/examples.ts";
import { debug } from "./engine.ts";

const END = { to: "end" };

test.each(EXAMPLES.filter(({ source }) => source))(
  "the example $name prints",
  async ({ source }) => {
    const { outcome, output } = (await debug(source)).at(END);
    expect([outcome.kind, output.total > 0]).toEqual(["returned", true]);
  },
);

test("a breakpoint follows its line through an edit", async () => {
  const [from, to] = await Promise.all(
    ["let a;\na = 1;\na = 2;", "\nlet a;\na = 1;"].map(async (s) => (await debug(s)).listing),
  );
  const moved = carry(
    [2, 3].map((line) => ({ kind: "line", line })),
    from,
    to,
  );
  expect(moved).toEqual([{ kind: "line", line: 3 }]);
});
