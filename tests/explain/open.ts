import { readFileSync } from "node:fs";
import { explainNow } from "../../src/explain/explain.ts";
import { load } from "../../src/languages/engines.ts";
import { prepareWithListing } from "../../src/playground/program.ts";
import { readerSetup } from "../../src/puzzles/explained/readerSetup.tsx";
import { Recording } from "../../src/runtime/recording.ts";

export const sample = (name) =>
  readFileSync(`tests/explain/samples/${name}`, "utf8").replace(/\/\*[ms]\*\/ /g, "");

/** The playground's setup for some code, with the sandbox's work done in this process. */
export async function open(source) {
  const { prepared, listing } = await prepareWithListing({ name: "", source });
  const start = await load(prepared);
  const explanation = explainNow(start, source.split("\n"));
  const setup = readerSetup({ title: "", listing, explanation, run: { program: "", input: null } });
  const recording = new Recording(start, undefined, { guide: setup.run.guide });
  const travel = (move, from = 0) =>
    recording.answer({ topic: "travel", from, move, breakpoints: [] }).view;
  const words = (view) =>
    setup
      .narrate(view)
      .map((part) => part.text ?? part)
      .join("");
  const views = () =>
    Array.from({ length: travel({ to: "end" }).step + 1 }, (_, step) =>
      travel({ to: "step", step }),
    );

  /** The tree in preorder, with a dot for each level. */
  function tree(parent, indent = "") {
    const { functions } = setup.tree;
    return recording
      .answer({ topic: "branches", parent, horizon: 1e9, functions })
      .branches.flatMap((branch) => {
        const { label, via, note, look } = setup.tree.label(branch, parent);
        return [
          indent + [via, label, note, look].filter(Boolean).join(" | "),
          ...tree(branch, `${indent}. `),
        ];
      });
  }
  const opened = { title: "", listing, explanation, run: setup.run, setup, info: prepared.info };
  return { opened, start, explanation, setup, travel, words, views, tree };
}
