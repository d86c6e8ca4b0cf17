/** Whose a file is, going by the names that course systems give to downloads. */

const PATTERNS = [
  // Moodle: Ada Lovelace_123456_assignsubmission_file_/search.py
  /(?:^|\/)([^/]+?)_\d+_assignsubmission_/,
  // Blackboard: Week 2_alovelace_attempt_2027-01-05-10-00-00_search.py
  /_([^_/]+)_attempt_\d{4}(?:-\d\d){5}/,
  // Brightspace: 1234-5678 - Ada Lovelace - Jan 5, 2027 1000 AM - search.py
  /(?:^|\/)\d+-\d+ - ([^/]+?) ?- /,
  // Canvas: lovelaceada_LATE_1234_567890_search.py
  /(?:^|\/)([^_/]+)_(?:LATE_|late_)?\d+_\d+_/,
];

function partsOf(path: string): string[] {
  return path.split("/").map((part) => part.replace(/\.\w{1,4}$/, ""));
}

/**
 * A name for each path. With no course system's pattern it is the first folder or file name that
 * the paths do not all share.
 */
export function namesFrom(paths: string[]): string[] {
  const parts = paths.map(partsOf);
  return paths.map((path, index) => {
    const [named] = PATTERNS.flatMap((pattern) => pattern.exec(path)?.[1] ?? []);
    const own = parts[index];
    const telling = own.find((part, at) => parts.some((other) => other[at] !== part));
    return named ?? telling ?? (own.at(-1) as string);
  });
}
