const PREFIX = "knightstep:solved:";

/** With storage blocked nothing counts as solved, and the exercise's page says why. */
export function isSolved(slug: string): boolean {
  try {
    return localStorage.getItem(PREFIX + slug) !== null;
  } catch {
    return false;
  }
}

/** Whether it could be stored. */
export function markSolved(slug: string): boolean {
  try {
    localStorage.setItem(PREFIX + slug, "1");
    void navigator.storage?.persist?.();
    return true;
  } catch {
    return false;
  }
}
