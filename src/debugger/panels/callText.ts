import { spellerOf } from "../../languages/listing.ts";
import type { Frame, View } from "../../runtime/moment.ts";
import type { Spell } from "../../runtime/value.ts";
import type { Setup } from "../puzzle.ts";

/** jump(1, 1, 12), or a stand-in such as "(top level)" as it is. */
export function callText({ name, params, variables }: Frame, spell: Spell): string {
  if (name.startsWith("(") && !params.length) return name;
  const values = params.map((param) => {
    const value = variables[param];
    return value === Infinity ? "∞" : value === -Infinity ? "-∞" : spell(value, 14);
  });
  return `${name}(${values.join(", ")})`;
}

/** What `view.stack[frame]` is called. */
export function frameText(setup: Setup, view: View, frame: number): string {
  return setup.frameLabel?.(view, frame) ?? callText(view.stack[frame], spellerOf(setup.listing));
}
