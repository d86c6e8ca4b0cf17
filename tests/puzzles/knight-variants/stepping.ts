import { render } from "preact-render-to-string";
import { loadPuzzle } from "../../../src/puzzles/catalog.ts";
import { loadProgram } from "../../../src/puzzles/programs.ts";
import { viewAt } from "../../../src/puzzles/viewAt.ts";
import { STACK_SHOWN } from "../../../src/runtime/moment.ts";

export const END = { to: "end" };

/** One variant with its options, and the ways in which these tests look at it. */
export async function open(program, params = {}) {
  const setup = (await loadPuzzle(program)).configure(params);
  const at = (...moves) => viewAt(setup.run, ...moves);
  return {
    setup,
    at,
    says: (view) => words(setup.narrate(view)),
    draws: (view, frame = 0) => render(setup.picture({ view, frame, cursor: true, watched: [] })),
    cursor: (view, frame = 0) =>
      setup
        .choices(view, frame)
        .map(({ label, state }) => label + state[0])
        .join(" "),
    async everyStep() {
      const execution = (await loadProgram(setup.run))();
      const views = [execution.moment(STACK_SHOWN)];
      while (!views.at(-1).outcome) {
        execution.run(1);
        views.push({ ...execution.moment(STACK_SHOWN), previous: views.at(-1) });
      }
      return views;
    },
    async natively() {
      const { search } = await import(`../../../content/programs/${program}.ts`);
      const tours = [];
      search(setup.run.input, (board) => tours.push(structuredClone(board)));
      return tours;
    },
  };
}

export function words(sentence) {
  return sentence
    .map((part) => part.text ?? part)
    .join("")
    .replaceAll("\u00a0", " ");
}
