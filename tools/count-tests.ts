/* Prints `N passed, N failed` from the test runners' reports. The argument is `npm test`'s status. */
import { existsSync, readFileSync } from "node:fs";

function report<Report>(name: string): Report | undefined {
  const file = `build/reports/${name}.json`;
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

const unit = report<{ numPassedTests: number; numFailedTests: number }>("unit");
const browser = report<{ stats: { expected: number; unexpected: number } }>("browser");
const passed = (unit?.numPassedTests ?? 0) + (browser?.stats.expected ?? 0);
const failed = (unit?.numFailedTests ?? 0) + (browser?.stats.unexpected ?? 0);
// A lint, type or build error fails the run without failing any test.
const atLeast = process.argv[2] === "0" ? 0 : 1;

console.log(`${passed} passed, ${Math.max(failed, atLeast)} failed`);
