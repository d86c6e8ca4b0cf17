// American English groups digits as British does, and its short forms (K, M, B) are the same in
// every browser and on the server.
const FULL = new Intl.NumberFormat("en-US");
const SHORT = new Intl.NumberFormat("en-US", { notation: "compact" });

/** 2,223 */
export function count(n: number): string {
  return FULL.format(n);
}

/** Exact below ten thousand, then 14K, 1.2M and so on. */
export function compact(n: number): string {
  return n < 10_000 ? count(n) : SHORT.format(n);
}

/** 1 tour, 1,728 tours */
export function plural(n: number, [one, many]: readonly [string, string]): string {
  return `${count(n)} ${n === 1 ? one : many}`;
}

/** Rounded, as an estimate deserves: 300,000, or 2 × 10¹⁹ from a billion up. */
export function roughly(n: number, figures = 1): string {
  const [digits, power] = n.toExponential(figures - 1).split("e+");
  if (n < 1e9) return count(Number(n.toPrecision(figures)));
  return `${digits} × 10${power.replace(/\d/g, (figure) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(figure)])}`;
}
