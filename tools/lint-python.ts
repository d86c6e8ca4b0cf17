/** Checks the layout of our own Python, and lints it, with Ruff. `--write` mends the layout. */
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { type Diagnostic, PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";

const ruff = new Workspace(
  {
    "line-length": 100,
    "target-version": "py314",
    lint: {
      select: ["E", "W", "F", "I", "N", "UP", "ANN", "B", "C4", "SIM", "RET", "RUF"],
      // The reader's values really are of any type.
      ignore: ["ANN401"],
    },
  },
  PositionEncoding.Utf16,
);

function complain(place: string, message: string): void {
  console.error(`${place}: ${message}`);
  process.exitCode = 1;
}

for (const file of globSync("src/**/*.py")) {
  const source = readFileSync(file, "utf8");
  const formatted = ruff.format(source);
  if (process.argv.includes("--write")) writeFileSync(file, formatted);
  else if (formatted !== source) complain(file, "Run node tools/lint-python.ts --write.");
  for (const { code, message, start_location } of ruff.check(formatted) as Diagnostic[]) {
    complain(`${file}:${start_location.row}`, `${code} ${message}`);
  }
}
