export async function timed(work) {
  const began = performance.now();
  const result = await work();
  return { ms: performance.now() - began, result };
}

/** The times of two jobs run by turns, so that both meet the same load: their first and their best. */
export async function race(ours, theirs, rounds = 4) {
  const times = [[], []];
  for (let round = 0; round < rounds; round++) {
    times[0].push((await timed(() => ours(round))).ms);
    times[1].push((await timed(() => theirs(round))).ms);
  }
  const [own, base] = times.map((list) => Math.min(...list));
  return { own, base, ratio: own / base, first: times[0][0] / times[1][0] };
}

export function percentile(times, share) {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];
}

export const ms = (time) =>
  `${time < 20 ? time.toFixed(1) : Math.round(time).toLocaleString("en")} ms`;
export const times = (ratio) =>
  `${ratio < 20 ? ratio.toFixed(1) : Math.round(ratio).toLocaleString("en")}×`;

export function printTable(title, rows) {
  const head = Object.keys(rows[0]);
  const lines = [head, head.map(() => "---"), ...rows.map(Object.values)];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
