import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as fc from "fast-check";
import { compileListing } from "../../src/languages/javascript/compiler/listing.ts";
import { listing } from "../../src/languages/javascript/engine/listing.ts";
import * as support from "../../src/languages/javascript/engine/support.ts";
import { Options } from "../../src/puzzles/kit/options.ts";
import { inputOf, readRules } from "../../src/puzzles/knight/rules.ts";

const ROUNDS = 60;
const KEYS = [..."ssssbbbooummmnedzzzyrpxcwCDNMOU"];
const BOARDS = ["1x1", "3x3", "3x4", "4x3", "4x4", "3x7", "5x4", "5x5"];

const { code } = compileListing(readFileSync("content/programs/knight.ts", "utf8"));
const start = listing(new Function(`return ${code}`)()(support));

const round = fc.record({
  keys: fc.array(fc.constantFrom(...KEYS), { minLength: 50, maxLength: 50 }),
  width: fc.integer({ min: 360, max: 1600 }),
  board: fc.constantFrom(...BOARDS),
  step: fc.nat(5000),
  breaks: fc.subarray(["7", "13@9", "5:move>=9"]),
  tab: fc.constantFrom("Board", "Tree", "Solutions"),
});

/** Runs in the page. Some keys come before the reply to the last one, and some after. */
async function type(keys) {
  const root = document.querySelector("[data-debugger]");
  root.focus();
  for (const [index, key] of keys.entries()) {
    const shiftKey = key !== key.toLowerCase();
    const code = `Key${key.toUpperCase()}`;
    root.dispatchEvent(new KeyboardEvent("keydown", { key, code, shiftKey, bubbles: true }));
    if (index % 3 === 0) await new Promise((resolve) => setTimeout(resolve, 2));
  }
}

function onScreen() {
  const root = document.querySelector("[data-debugger]");
  const counter = (name) => Number(root.querySelector(`[data-counter="${name}"]`).dataset.value);
  return {
    step: Number(root.dataset.step),
    counters: ["calls", "marks", "dead-ends", "solutions"].map(counter),
    board: [...root.querySelectorAll('[role="gridcell"]')].map((cell) =>
      Number(cell.dataset.mark ?? -1),
    ),
  };
}

function freshRun(board, step) {
  const execution = start(inputOf(readRules(new Options({ board }), 5, 12)));
  execution.run(step);
  const { counters, outer } = execution.moment(1);
  const { calls, marks, deadEnds, solutions } = counters;
  return {
    step: execution.step,
    counters: [calls, marks, deadEnds, solutions],
    board: outer.board.flat(),
  };
}

test("3,000 random commands, with resizes and board changes, leave no error, wrong state or growth", async ({
  page,
}) => {
  test.setTimeout(400_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const devtools = await page.context().newCDPSession(page);
  /** A board keeps the panels that it was first drawn beside, so each weighing draws a new one. */
  async function weigh() {
    await page.getByRole("tab", { name: "Board" }).click();
    await page.goto("/debugger/#board=6x6&step=500");
    await expect(page.getByRole("gridcell")).toHaveCount(36);
    await expect(root).toHaveAttribute("data-step", "500");
    await page.waitForTimeout(500);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    return { usedSize, ...(await devtools.send("Memory.getDOMCounters")) };
  }

  const root = page.locator("[data-debugger]");
  const steps = new Set();
  async function play(one) {
    await page.setViewportSize({ width: one.width, height: 800 });
    await page.goto(`/debugger/#board=${one.board}&step=${one.step}&break=${one.breaks}`);
    await page.getByRole("tab", { name: one.tab }).click();
    await page.evaluate(type, [...one.keys, "x"]);
    await expect(root).toHaveAttribute("data-state", /paused|finished/);
    await page.getByRole("tab", { name: "Board" }).click();
    const shown = await page.evaluate(onScreen);
    const title = await page.getByRole("button", { name: /^Board size/ }).textContent();
    expect(shown).toEqual(freshRun(title, shown.step));
    steps.add(shown.step);
  }

  await page.goto("/debugger/");
  const rounds = await fc.sample(fc.noBias(round), { seed: 304, numRuns: ROUNDS });
  for (const one of rounds.slice(0, ROUNDS / 3)) await play(one);
  const early = await weigh();
  for (const one of rounds.slice(ROUNDS / 3)) await play(one);
  const late = await weigh();

  expect(steps.size).toBeGreaterThan(ROUNDS / 3);
  expect(errors).toEqual([]);
  expect(page.workers()).toHaveLength(1);
  expect(late.usedSize).toBeLessThan(early.usedSize + 3e6);
  expect(late.nodes).toBeLessThan(early.nodes * 1.5);
  expect(late.jsEventListeners).toBeLessThan(early.jsEventListeners * 1.5);
});
