const SOLVED = "knightstep:solved:";
const NAME = "knightstep:name";

/** With storage blocked nothing is remembered, and the exercise's page says why. */
function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    void navigator.storage?.persist?.();
    return true;
  } catch {
    return false;
  }
}

export function isSolved(slug: string): boolean {
  return read(SOLVED + slug) !== null;
}

/** Whether it could be stored. */
export function markSolved(slug: string): boolean {
  return write(SOLVED + slug, "1");
}

/** The name on the last hand-in. */
export function studentName(): string {
  return read(NAME) ?? "";
}

export function rememberName(name: string): void {
  write(NAME, name);
}
