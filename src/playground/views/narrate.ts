import { callText } from "../../debugger/panels/callText.ts";
import type { Sentence } from "../../debugger/puzzle.ts";
import type { Listing } from "../../languages/listing.ts";
import { lineText, spellerOf } from "../../languages/listing.ts";
import type { Moment, View } from "../../runtime/moment.ts";
import type { Spell } from "../../runtime/value.ts";
import { count } from "../../text/numbers.ts";
import { changes, scopeOf } from "./changes.ts";
import { ending } from "./ending.ts";

/** The most characters of code that a sentence repeats. */
const QUOTED = 60;

function placeOf({ stack, depth }: Moment, spell: Spell): string {
  return depth > 1 ? callText(stack[0], spell) : "the top level";
}

/** What the last step did. */
function past(view: View, before: Moment, spell: Spell): Sentence {
  if (view.counters.calls > before.counters.calls && view.depth >= before.depth) {
    const isNew = view.depth > before.depth || before.returning;
    const call = { text: callText(view.stack[0], spell), meaning: "trying" } as const;
    if (isNew && view.stack[1]) return [`Line ${view.stack[1].stop.line} has called `, call, ". "];
  }
  if (view.depth < before.depth) {
    return [
      `${callText(before.stack[0], spell)} is over, and ${placeOf(view, spell)} carries on. `,
    ];
  }
  if (view.output.total > before.output.total) {
    return [`It printed ${spell(view.output.lines.at(-1), 40)}. `];
  }
  const [old, now] = [scopeOf(before), scopeOf(view)];
  const [change, ...others] = changes(old, now, spell);
  if (change) {
    const more = others.length > 0 ? `, with ${count(others.length)} more` : "";
    return [{ text: change.path, meaning: "marked" }, ` ${change.what}${more}. `];
  }
  const born = Object.keys(now).filter((name) => !Object.hasOwn(old, name));
  const said = born.slice(0, 3).map((name) => `${name} is ${spell(now[name])}`);
  return said.length > 0 ? [`Now ${said.join(", ")}. `] : [];
}

/** The text between the brackets of an `if`, when it is short and all on the line. */
function conditionOf(text: string): string | undefined {
  const start = /^\s*(\} *)?(else +)?if *\(/.exec(text)?.[0].length;
  if (start === undefined) return undefined;
  let open = 1;
  for (let end = start; end < Math.min(text.length, start + QUOTED); end++) {
    open += Number(text[end] === "(") - Number(text[end] === ")");
    if (open === 0) return text.slice(start, end);
  }
  return "its condition holds";
}

/** What the next step will do. */
function future(view: View, listing: Listing): string {
  const spell = spellerOf(listing);
  const [{ stop }, caller] = view.stack;
  if (stop.kind === "return") {
    if (!caller) return "That was the last line.";
    const value = view.returning?.value;
    const result = value === undefined ? "" : ` ${spell(value)}`;
    return `${callText(view.stack[0], spell)} now returns${result} to line ${caller.stop.line}.`;
  }
  if (stop.kind === "test") return `The loop on line ${stop.line} decides whether to go round.`;
  const last = view.previous?.depth === view.depth ? view.previous.stack[0].stop : undefined;
  if (last?.line === stop.line) return `The rest of line ${stop.line} runs next.`;
  const text = lineText(listing, stop.line)
    .replace(/\s\/\/.*/, "")
    .trim();
  const condition = conditionOf(text);
  if (condition) return `Line ${stop.line} tests whether ${condition}.`;
  return `Line ${stop.line} runs next${text.length > QUOTED ? "." : `: ${text}`}`;
}

export function narrate(view: View, listing: Listing): Sentence {
  const { outcome, previous } = view;
  const spell = spellerOf(listing);
  if (outcome) {
    const advice = outcome.kind === "threw" ? " Step back to see what led to it." : "";
    return [ending(view, outcome, spell) + advice];
  }
  if (view.stack.length === 0) return ["Starting the sandbox…"];
  if (view.step === 0)
    return [`Nothing has run yet. Press Step to run line ${view.stack[0].stop.line}.`];
  return [...(previous ? past(view, previous, spell) : []), future(view, listing)];
}
