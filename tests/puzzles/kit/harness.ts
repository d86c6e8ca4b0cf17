import { render } from "preact-render-to-string";
import { expect } from "vitest";
import { squaresOf } from "../../../src/puzzles/kit/board/geometry.ts";
import { loadProgram } from "../../../src/puzzles/programs.ts";
import { viewAt } from "../../../src/puzzles/viewAt.ts";
import { STACK_SHOWN } from "../../../src/runtime/moment.ts";

export const END = { to: "end" };
export const mark = (nth) => ({ to: "mark", nth });
export const solution = (nth) => ({ to: "solution", nth });
export const deadEnd = (nth) => ({ to: "dead-end", nth });
export const line = (tag, nth) => ({ to: "line", tag, nth });

export function words(sentence) {
  const parts = sentence.map((part) => part.text ?? part);
  return parts.join("");
}

export async function sentenceAt(setup, ...moves) {
  return words(setup.narrate(await viewAt(setup.run, ...moves)));
}

export async function totals(setup) {
  return (await viewAt(setup.run, END)).counters;
}

export async function everyView(setup) {
  const execution = (await loadProgram(setup.run))();
  const views = [execution.moment(STACK_SHOWN)];
  while (execution.stop !== -1) {
    execution.run(1);
    views.push(execution.moment(STACK_SHOWN));
  }
  return views;
}

/** The compiled listing reports the same `state`s, and returns the same value, as the native one. */
export async function expectNativeResults(setup, search, state) {
  const reported = [];
  const value = search(setup.run.input, (found) => reported.push(structuredClone(found)));
  const views = await everyView(setup);
  const reporting = views.filter(({ stack }) => stack[0]?.stop.tag === "solution");
  expect(reporting.map(({ outer }) => outer[state])).toEqual(reported);
  expect(views.at(-1).outcome).toEqual({ kind: "returned", value });
  return reported;
}

/** Every step has a whole sentence and a picture, and every wrong prediction has a reason. */
export async function expectEveryStepTold(setup, size) {
  const views = await everyView(setup);
  const broken = /undefined|NaN|null|Infinity|\[object/;
  const told = new Set();
  for (const [step, view] of views.entries()) {
    told.add(words(setup.narrate(view)));
    const notes = view.stack.map((_, frame) => setup.note(view, frame) ?? "");
    const frame = step % Math.max(1, view.stack.length);
    const picture = step % 7 ? "" : render(setup.picture({ view, frame, cursor: true }));
    expect(`${notes} ${setup.board.text(view)} ${picture}`).not.toMatch(broken);

    if (step > 0 && view.counters.marks + view.counters.unmarks === moves(views[step - 1]))
      continue;
    const next = views.find(({ counters }) => counters.marks > view.counters.marks);
    if (!next) continue;
    const answer = setup.board.nextMark.square(next);
    for (const guess of squaresOf(size)) {
      if (guess.x === answer.x && guess.y === answer.y) continue;
      told.add(words(setup.board.nextMark.explain(view, next, guess)));
    }
  }
  for (const sentence of told) {
    expect(sentence).not.toMatch(broken);
    expect(sentence).toMatch(/^\S.*\.$/);
  }
}

function moves({ counters }) {
  return counters.marks + counters.unmarks;
}

/** Cursors are worked out from one view. This holds them to what each call really did. */
export async function expectTrueCursors(setup) {
  const views = await everyView(setup);
  const calls = [];
  let checked = 0;
  for (const view of views) {
    calls.length = view.depth;
    const cursors = view.stack.map((_, index) => setup.choices(view, index)).reverse();
    for (const [depth, cursor] of cursors.entries()) {
      calls[depth] ??= { marks: [], led: [] };
      const { marks, led } = calls[depth];
      for (const [index, { state }] of cursor.entries()) {
        if (state === "trying") {
          marks[index] ??= view.counters.marks;
          led[index] = view.counters.marks > marks[index];
        } else if (state !== "waiting") {
          if (state !== (led[index] ? "explored" : "rejected")) {
            throw new Error(`Step ${view.step}, depth ${depth}: choice ${index} is not ${state}.`);
          }
          checked++;
        }
      }
    }
  }
  expect(checked).toBeGreaterThan(0);
}

/** The steps of the first mark, the first solution and the end. Links store such numbers. */
export async function landmarks(setup) {
  const views = await Promise.all([mark(1), solution(1), END].map((to) => viewAt(setup.run, to)));
  return views.map(({ step }) => step);
}
