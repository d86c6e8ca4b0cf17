/*
 * What a reader has changed of an explanation, as options of its setup, so that links and Undo keep
 * it: `tags=5:mark,7:none` for what lines do, and `nodes=path,total` for what the tree shows.
 */
import { cannotUse } from "../debugger/cannotUse.ts";
import type { Params, Setup } from "../debugger/puzzle.ts";
import { readerSetup } from "../puzzles/explained/readerSetup.tsx";
import type { Tagged } from "../runtime/explanation.ts";
import type { Opened } from "./open.ts";

const TAG = /^(\d+):(mark|unmark|solution|none)$/;
/** For nodes that show only the choice that led to them. */
export const NO_PARTS = "-";

const itemsOf = (text = ""): string[] => text.replace(/\s/g, "").split(",").filter(Boolean);

export function partsIn({ nodes }: Params): string[] {
  return itemsOf(nodes).filter((place) => place !== NO_PARTS);
}

/** The `tags` option with one more choice. The last word on a line holds. */
export function withTag({ tags }: Params, line: number, tag = "none"): string {
  return [...itemsOf(tags).filter((item) => !item.startsWith(`${line}:`)), `${line}:${tag}`].join();
}

/** The setup for these options. What cannot be used of them is left out, and named in `problems`. */
export function withChoices(opened: Opened, params: Params): Setup {
  const { explanation, info, listing, setup } = opened;
  const problems: string[] = [];
  let { tags } = explanation;
  const used = itemsOf(params.tags?.toLowerCase()).filter((item) => {
    const [, number, tag] = TAG.exec(item) ?? [];
    const line = Number(number);
    const own = info.stops.flatMap((one, stop) => (one.line === line ? stop : []));
    const fault = !tag
      ? "it must be like 5:mark, 7:unmark, 3:solution or 3:none"
      : own.length === 0
        ? `the program never stops on line ${line}`
        : listing.lines[line - 1].tag && `line ${line} has a tag in the code`;
    if (fault) return !problems.push(cannotUse("tags", item, fault));
    const inferred = explanation.tags.find((one) => one.line === line);
    // In `if (c) act();` the tag belongs on the second stop.
    const stop = inferred?.stop ?? own[Math.min(1, own.length - 1)];
    const isInferred = tag === "solution" && inferred?.tag === "success";
    const chosen = isInferred ? inferred : ({ stop, line, tag } as Tagged);
    tags = [...tags.filter((one) => one.line !== line), ...(tag === "none" ? [] : [chosen])];
    return true;
  });

  const parts = partsIn(params);
  const unknown = parts.find((place) => !explanation.state.includes(place));
  if (unknown) problems.push(cannotUse("nodes", unknown, "it is no part of the search’s state"));
  const nodes = unknown ? "" : itemsOf(params.nodes).join();
  return {
    ...readerSetup({
      ...opened,
      run: setup.run,
      explanation: { ...explanation, tags },
      shown: nodes ? parts : undefined,
    }),
    params: { ...setup.params, tags: used.join(), nodes },
    problems,
  };
}
