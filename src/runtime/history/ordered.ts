/** Lists that are kept in order of step. */

interface Stepped {
  readonly step: number;
}

/** The index of the last item at or before `step`, or -1. */
export function indexAt(items: readonly Stepped[], step: number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((items[middle] as Stepped).step <= step) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/**
 * Drops items where they lie closest together until the rest weigh at most `limit`, so that the
 * widest gap stays as narrow as it can. The first item and `pinned` always stay.
 */
export function thin<T extends Stepped>(
  items: T[],
  weigh: (items: T[]) => number,
  limit: number,
  pinned: T,
): T[] {
  const length = (items.at(-1) as T).step + 1;
  for (let gap = length / items.length; ; gap *= 1.2) {
    let previous = items[0] as T;
    const kept = items.filter((item, index) => {
      const next = items[index + 1]?.step ?? length;
      if (index > 0 && item !== pinned && next - previous.step <= gap) return false;
      previous = item;
      return true;
    });
    if (gap >= length || weigh(kept) <= limit) return kept;
  }
}
