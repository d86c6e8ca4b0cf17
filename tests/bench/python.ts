/** Python against plain Pyodide, in CPU time. `node tests/bench/python.ts` runs it alone. */

import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";
import { load } from "../../src/languages/engines.ts";
import { prepare } from "../../src/languages/prepare.ts";
import { createHistory } from "../../src/runtime/history/history.ts";
import { Player } from "../../src/runtime/history/player.ts";
import { ms, percentile, printTable, times } from "./measure.ts";

/** Each sample, with an input for about half a second of work that fits plain Pyodide's stack. */
const SIZES = {
  knight: 6,
  "queens-leetcode": 10,
  "latin-sets": 7,
  "permutations-generator": 8,
  "game-any": 7,
  "partitions-cache": 20,
  "colouring-objects": 17,
  "maze-iterative": 7,
  "subsets-printing": 16,
};

const OWN = "tests/bench/samples";
const sourceOf = (name) =>
  readFileSync(`${name in SIZES ? "tests/python/samples" : OWN}/${name}.py`, "utf8");

function cpu(work) {
  const before = process.threadCpuUsage();
  work();
  const { user, system } = process.threadCpuUsage(before);
  return (user + system) / 1000;
}

function complete(task) {
  while (!task.next().done);
}

async function playerOf(name, size) {
  const { prepared } = await prepare({ name: "main.py", source: sourceOf(name), input: `${size}` });
  return new Player(createHistory(await load(prepared)));
}

export async function pythonRuns() {
  const plain = await loadPyodide({ stdout() {} });
  const rows = [];
  const others = globSync("*.py", { cwd: OWN }).map((file) => [basename(file, ".py"), ""]);
  for (const [name, size] of [...Object.entries(SIZES), ...others.sort()]) {
    plain.setStdin({ stdin: () => `${size}` });
    const base = cpu(() =>
      plain.runPython(sourceOf(name), { globals: plain.toPy({ __name__: "__main__" }) }),
    );
    const player = await playerOf(name, size);
    const own = cpu(() => complete(player.seek(Infinity)));
    rows.push({
      Program: name,
      Steps: player.execution.step.toLocaleString("en"),
      "Plain Pyodide": ms(base),
      "Run to end": ms(own),
      Ratio: times(own / base),
    });
  }
  return rows;
}

export async function pythonTravel() {
  const steps = 1e8;
  const player = await playerOf("knight", 7);
  const whole = cpu(() => complete(player.seek(steps)));
  const taken = { "Any step": [], Step: [], "Step back": [] };
  for (let i = 1; i <= 40; i++) {
    const step = Math.floor(((i * Math.SQRT2) % 1) * (steps - 2)) + 1;
    taken["Any step"].push(cpu(() => complete(player.view(step))));
    taken.Step.push(cpu(() => complete(player.view(step + 1))));
    taken["Step back"].push(cpu(() => complete(player.view(step - 1))));
  }
  return [
    {
      [`Run ${player.history.summary.frontier.toLocaleString("en")} steps`]: ms(whole),
      ...Object.fromEntries(
        Object.entries(taken).map(([name, list]) => [`${name}, p95`, ms(percentile(list, 0.95))]),
      ),
      Checkpoints: `${(player.history.checkpoints.bytes / 1e6).toFixed(1)} MB`,
    },
  ];
}

if (import.meta.main) {
  const sections = { "python-runs": pythonRuns, "python-travel": pythonTravel };
  for (const [name, measure] of Object.entries(sections)) {
    if (name.includes(process.argv[2] ?? "")) printTable(name, await measure());
  }
}
