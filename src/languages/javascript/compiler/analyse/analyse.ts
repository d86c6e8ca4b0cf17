import { MAX_LOCALS } from "../../engine/locations.ts";
import { messages } from "../messages.ts";
import type { Parsed } from "../parse.ts";
import {
  flatten,
  isCallee,
  isClass,
  isGenerator,
  memberName,
  parentOf,
  refuse,
} from "../syntax.ts";
import { gatherFields } from "./classes.ts";
import { findEarlyUses } from "./initialised.ts";
import { type Analysis, isStored, routineAround } from "./model.ts";
import { findReceivers } from "./receivers.ts";
import { assignModes } from "./region.ts";
import { analyseScopes } from "./scopes.ts";
import { refuseUnsupported } from "./unsupported.ts";

function findEscapes({ routines, early }: Analysis): void {
  for (const routine of routines.slice(1)) {
    const uses = routine.binding?.uses;
    routine.escapes = !uses?.every((use) => isCallee(use) && !early.has(use));
  }
}

/** All generators inherit from one object, since a call by name has no function value at hand. */
function refuseGeneratorPrototypes({ routines }: Analysis): void {
  for (const { node, binding } of routines) {
    if (!binding || !isGenerator(node)) continue;
    for (const use of binding.uses) {
      const parent = parentOf(use);
      const isRead = parent.type === "MemberExpression" && memberName(parent) === "prototype";
      const isTested =
        parent.type === "BinaryExpression" &&
        parent.operator === "instanceof" &&
        parent.right === use;
      if (isRead || isTested) refuse(use, messages.generatorPrototype(binding.name));
    }
  }
}

function findShared(analysis: Analysis): void {
  for (const routine of analysis.routines) {
    for (const block of routine.blocks) {
      // The outermost variables stay in view after the program has ended.
      const all = !block.parent || block.bindings.length > MAX_LOCALS;
      for (const binding of block.bindings) {
        const captured =
          all || binding.uses.some((use) => routineAround(analysis, use) !== routine);
        binding.shared = isStored(binding) && (binding.shared || captured);
      }
    }
  }
}

/** Works out what every name means, where it lives, and which functions can pause. */
export function analyse(parsed: Parsed, region?: Analysis["region"]): Analysis {
  const written = flatten(parsed.tree);
  refuseUnsupported(written, region !== undefined);
  const classes = written.filter(isClass);
  classes.forEach(gatherFields);
  const nodes = classes.length > 0 ? flatten(parsed.tree) : written;
  const analysis = analyseScopes(parsed, nodes, region);
  refuseGeneratorPrototypes(analysis);
  findEarlyUses(analysis);
  findEscapes(analysis);
  findReceivers(analysis);
  findShared(analysis);
  if (region) assignModes(analysis, region);
  return analysis;
}
