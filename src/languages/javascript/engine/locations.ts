import type { Location, Program, Site } from "./compiled.ts";

/** Every stop lists the locals in view, so a larger block keeps them in its scope object. */
export const MAX_LOCALS = 32;

type Blocks = Pick<Program, "blocks">;

function blocksAround({ blocks }: Blocks, site: Site): Location[][] {
  const chain: Location[][] = [];
  for (let id = site.block; id >= 0; id = blocks[id].parent) chain.unshift(blocks[id].variables);
  return chain;
}

function inView(chain: Location[][], site: Site): Location[] {
  const found = new Map<string, Location>();
  for (const variables of chain) {
    for (const variable of variables) {
      if (variable.ready <= site.position) found.set(variable.name, variable);
    }
  }
  return [...found.values()];
}

/** The variables in view at a site: parameters first, and only the innermost of each name. */
export function variablesAt(program: Blocks, site: Site): Location[] {
  return inView(blocksAround(program, site), site);
}

/** Those that are in no scope object, and so have to be handed to a tracepoint. */
export function localsAt(program: Blocks, site: Site): Location[] {
  const chain = blocksAround(program, site);
  // The outer blocks that have no such variable cannot hide one, and may be very large.
  const first = chain.findIndex(
    (variables) => variables.length <= MAX_LOCALS && variables.some(({ field }) => !field),
  );
  return first < 0 ? [] : inView(chain.slice(first), site).filter(({ field }) => !field);
}
