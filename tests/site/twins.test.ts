/** Each twin runs on CPython, and must pass the same lines as its listing with the same values. */
import { readdirSync, readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { expect, test } from "vitest";
import { asScript } from "../../src/languages/python/script.ts";
import { pythonName } from "../../src/languages/pythonName.ts";
import { listingIn, twinMoment } from "../../src/languages/twin.ts";
import { loadPuzzle } from "../../src/puzzles/catalog.ts";
import { readListing } from "../../src/puzzles/listing/plugin.ts";
import { twinLines } from "../../src/puzzles/listing/twin.ts";
import { loadProgram } from "../../src/puzzles/programs.ts";
import { asJson } from "../../src/runtime/json.ts";

const MOST_VISITS = 1500;
const read = (name) => readFileSync(`content/programs/${name}`, "utf8");
const programs = readdirSync("content/programs").flatMap(
  (name) => /(.*)\.ts$/.exec(name)?.[1] ?? [],
);

const pyodide = await loadPyodide({ stdout() {} });
pyodide.runPython(readFileSync("tests/site/twins.py", "utf8"));
const python = (name, ...given) => JSON.parse(pyodide.globals.get(name)(...given));

function sampleInput(program) {
  const camel = (name) => name.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());
  const sample = python("sample_input", read(`${program}.py`));
  return Object.fromEntries(Object.entries(sample).map(([name, value]) => [camel(name), value]));
}

/** Values as `twins.py` writes them. */
function plain(value) {
  if (Array.isArray(value)) return value.map(plain);
  if (Math.abs(value) === Infinity) return String(value);
  if (value?.kind === "map") return value.entries.map(([, each]) => plain(each));
  return asJson(value);
}

/** What the debugger shows a reader of Python, on each arrival at a line. */
async function shownVisits(run, twin) {
  const words = new Set(
    twin.lines.flatMap(({ tokens }) => tokens.flatMap(([text]) => text.match(/\w+/g))),
  );
  const execution = (await loadProgram(run))();
  const visits = [];
  for (; execution.stop >= 0 && visits.length < MOST_VISITS; execution.run(1)) {
    const moment = execution.moment(1);
    const { stack, outer, depth } = twinMoment(twin, moment);
    const { name, stop, variables } = stack[0];
    const last = visits.at(-1);
    if (stop.kind === "return" && visits.findLast((one) => one.depth === depth).line === stop.line)
      continue;
    if (last?.line === stop.line && last.depth === depth) continue;
    const seen = Object.entries({ ...outer, ...variables }).filter(
      ([key, value]) => words.has(key) && value?.kind !== "opaque",
    );
    const values = Object.fromEntries(seen.map(([key, value]) => [key, plain(value)]));
    visits.push({ name, depth, line: stop.line, values });
  }
  return visits;
}

async function compare(program, input) {
  const twin = listingIn(await readListing(read(`${program}.ts`), read(`${program}.py`)), "python");
  const shown = await shownVisits({ program, input }, twin);
  const script = asScript(read(`${program}.py`), input);
  const own = twinLines(read(`${program}.py`));
  const top = script.split("\n").findIndex((line) => line.startsWith(own[0].text)) + 1;
  const stops = own
    .filter(({ extra }) => !extra)
    .flatMap(({ inFile }, index) =>
      twin.lines[index].stops ? [[top + inFile - own[0].inFile, index + 1]] : [],
    );
  const real = python("visits", script, JSON.stringify(stops), MOST_VISITS);

  expect(shown.length).toBeGreaterThan(3);
  const places = (visits) => visits.map(({ name, depth, line }) => `${name} ${depth} ${line}`);
  expect(places(real)).toEqual(places(shown));
  const values = real.map(({ values }, at) =>
    Object.fromEntries(Object.keys(shown[at].values).map((name) => [name, values[name]])),
  );
  expect(values).toEqual(shown.map((visit) => visit.values));
}

test.each(programs)("%s and its twin agree on the twin's sample", (program) =>
  compare(program, sampleInput(program)),
);

test.each([
  ["knight", { board: "4x3" }],
  ["knight-bug-1", { board: "4x3" }],
  ["knight-bug-2", { board: "1x1" }],
  ["knight-bug-3", { board: "4x3" }],
  ["knight-2003", { board: "4x3" }],
  ["knight-2003", { board: "3x4", stop: "40" }],
  ["warnsdorff", { board: "6x6" }],
  ["warnsdorff", { board: "6x6", start: "2,1", tours: "closed", ties: "outward" }],
  ["maze", {}],
  ["sudoku", { pick: "fewest" }],
  ["alpha-beta", {}],
])("%s and its twin agree with the options %o", async (program, params) => {
  const setup = (await loadPuzzle(program)).configure(params);
  expect(setup.params).toMatchObject(params);
  await compare(program, setup.run.input);
});

test("a twin whose lines have slipped is refused", async () => {
  const slipped = read("knight.py").replace("@taken\n\n", "@taken\n");
  await expect(readListing(read("knight.ts"), slipped)).rejects.toThrow("needs no tag on line 4");
});

test.each([
  ["lastMove", "last_move"],
  ["DX", "DX"],
  ["true", "True"],
  ["constructor", "constructor"],
])("%s is spelled %s", (name, spelled) => expect(pythonName(name)).toBe(spelled));
