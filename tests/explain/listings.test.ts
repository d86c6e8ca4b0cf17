import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { editable } from "../../src/playground/editable.ts";
import { open } from "./open.ts";

const FAULTY = {
  "knight-bug-1": ["missing-unmark"],
  "knight-bug-2": ["not-copied"],
  "knight-bug-3": ["shared-counter"],
  "subsets-no-copy": ["not-copied"],
};
const ids = readdirSync("content/programs").flatMap((name) => name.match(/^.*(?=\.ts$)/) ?? []);

test.each(ids)(
  "%s, opened for editing, has a finding only if it is meant to be wrong",
  async (id) => {
    const { explanation } = await open((await editable(id, {})).code.source);
    expect(explanation.findings.map(({ kind }) => kind)).toEqual(FAULTY[id] ?? []);
  },
);
