import { indicesOf, testsSign } from "../../languages/lines.ts";
import type { Finding } from "../../runtime/explanation.ts";
import type { Node } from "../rehearsal.ts";
import type { Evidence } from "./evidence.ts";
import { callOf } from "./wording.ts";

/** The argument that was an index in the caller, and has gone below 0 in this call. */
function goneNegative({ params, entry, parent }: Node): string | undefined {
  const isNegative = (value: unknown): boolean => typeof value === "number" && value < 0;
  return params.find(
    (name) => isNegative(entry?.[name]) && parent?.entry && !isNegative(parent.entry[name]),
  );
}

/** A search that goes on from above or left of its board. Neither language makes that an error. */
export function offBoard({ nodes, board, source }: Evidence): Finding | undefined {
  for (const node of nodes) {
    const name = board && node.children.length > 0 && goneNegative(node);
    if (!name) continue;
    const look = node.passes.find(({ stop }) => {
      const code = source.codeAt(stop);
      return !testsSign(code, name) && indicesOf(code, board).some((used) => used.includes(name));
    });
    if (!look) continue;
    const line = source.lineOf(look.stop);
    return {
      kind: "off-board",
      line,
      step: look.step,
      text: `${callOf(node, source)} is off the board, and the search goes on from there. Line ${line} uses \`${name}\` as an index of \`${board}\`, and a negative index is not an error. Turn the call away first if \`${name} < 0\`.`,
    };
  }
  return undefined;
}
