/** Which function a file forgets to call. Each language finds the definitions and the names. */

interface Range {
  from: number;
  to: number;
}

export interface Definition {
  /** The name that runs it. */
  name: string;
  node: Range;
  /** Whether it runs only through its class, as a constructor does. */
  implicit?: boolean;
}

export interface Use extends Range {
  name: string;
  /** Whether, outside any definition, it names a function without running it. */
  inert?: boolean;
}

/**
 * The function to ask about, if the file calls none of its own, or leaves out its only recursion.
 * Functions are matched by name alone, which errs towards not asking. Both lists are in the order
 * of the text.
 */
export function chooseUncalled<One extends Definition>(
  all: One[],
  names: Use[],
  recurses: (one: One) => boolean,
): One | undefined {
  let next = 0;
  const uses = names.flatMap(({ name, from, to, inert }) => {
    while (next < all.length && all[next].node.to < to) next++;
    const by = all[next]?.node.from <= from ? all[next] : undefined;
    return by || !inert ? { name, by } : [];
  });
  const usesBy = Map.groupBy(uses, ({ by }) => by);
  const usesOf = Map.groupBy(uses, ({ name }) => name);
  const named = Map.groupBy(all, ({ name }) => name);

  function reachedFrom(start?: One): One[] {
    const reached = new Set([start]);
    for (const user of reached) {
      for (const { name } of usesBy.get(user) ?? []) {
        for (const one of named.get(name) ?? []) reached.add(one);
      }
    }
    return [...reached].filter((one) => one !== undefined);
  }

  const run = reachedFrom();
  if (run.some(recurses)) return undefined;
  const idle = [...new Set(all).difference(new Set(run))].filter((one) => !one.implicit);
  const roots = idle.filter((one) => !usesOf.get(one.name)?.some(({ by }) => by !== one));
  const search = roots.findLast((root) => reachedFrom(root).some(recurses));
  return search ?? (run.length === 0 ? (roots.at(-1) ?? idle[0]) : undefined);
}
