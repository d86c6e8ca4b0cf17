/* Prints `N passed, N failed` from the test runners' reports. The argument is `npm test`'s status. */
import { existsSync, readFileSync } from "node:fs";

function report<Report>(name: string): Report | undefined {
  const file = `build/reports/${name}.json`;
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

const unit = report<{ numPassedTests: number; numFailedTests: number }>("unit");
const browsers = ["browser", "engines"].flatMap(
  (name) => report<{ stats: { expected: number; unexpected: number } }>(name)?.stats ?? [],
);
const passed = browsers.reduce((sum, { expected }) => sum + expected, unit?.numPassedTests ?? 0);
const failed = browsers.reduce(
  (sum, { unexpected }) => sum + unexpected,
  unit?.numFailedTests ?? 0,
);
// A lint, type or build error fails the run without failing any test.
const atLeast = process.argv[2] === "0" ? 0 : 1;

console.log(`${passed} passed, ${Math.max(failed, atLeast)} failed`);
