/**
 * Every function that can pause is written out three times from the same steps. The fast form has
 * real locals and real calls, and only counts. The watching form also offers its variables to
 * probes. The resuming form takes a saved frame and walks down to its site, skipping every
 * statement on the way, so loops, labels and `try` are entered as JavaScript's own.
 *
 * This file prints a form that checks and counts at every stop; runs.ts prints a quicker one.
 */
import { BUDGET } from "../../engine/compiled.ts";
import type { Step } from "../lower/steps.ts";

export type Form = "fast" | "watching" | "resuming";

/** The last site inside `steps` at which a frame can be resumed, or 0. */
function lastSite(steps: Step[]): number {
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index];
    if (typeof step === "string" || step.kind === "return") continue;
    if ("site" in step) return step.site;
    const site = step.kind === "if" ? lastSite(step.no) || lastSite(step.yes) : lastSite(step.body);
    if (site) return site;
  }
  return 0;
}

export function printProbe({ stop, visible }: Extract<Step, { kind: "stop" }>, form: Form): string {
  return form === "fast" ? "" : `if($watched[${stop}]!==0)$probe(${stop},${visible});`;
}

export function printCall(step: Extract<Step, { kind: "call" }>, form: Form): string {
  const { site, result, callee, args } = step;
  const code = typeof callee === "string" ? callee : `$${form === "watching" ? "w" : "f"}${callee}`;
  return `$p=${site};${result}=${code}(${args});if(($b=$registers[${BUDGET}])<0)break $pause;`;
}

export function printReturn({ value }: Extract<Step, { kind: "return" }>): string {
  return `$registers[${BUDGET}]=$b;return ${value};`;
}

function printStep(step: Step, form: Form, seeking: boolean): string {
  if (typeof step === "string") return step;
  const inner = (steps: Step[]): string => `{${printSteps(steps, form, seeking)}}`;
  switch (step.kind) {
    case "stop": {
      const { site, stop, counter } = step;
      const probe = printProbe(step, form);
      const check = `$p=${site};if(--$b<0)break $pause;`;
      return `${seeking ? "$at=0;" : ""}${check}${probe}$hits[${stop}]++;${counter}`;
    }
    case "call": {
      const call = printCall(step, form);
      return seeking ? `if($at!==0){$at=0;${step.result}=$received();}else{${call}}` : call;
    }
    case "return":
      return printReturn(step);
    case "if": {
      const test = seeking ? `$at!==0?$at<=${lastSite(step.yes)}:(${step.test})` : step.test;
      return `if(${test})${inner(step.yes)}${step.no.length > 0 ? `else${inner(step.no)}` : ""}`;
    }
    case "try":
      return `try${inner(step.body)}catch($x){${step.handler}}`;
    default:
      return `${step.label}:${step.kind === "loop" ? "for(;;)" : ""}${inner(step.body)}`;
  }
}

/** When `seeking`, `$at` is the site to be reached, and 0 from then on. Sites are in order. */
export function printSteps(steps: Step[], form: Form, seeking = form === "resuming"): string {
  const last = seeking ? steps.findLastIndex((step) => lastSite([step]) > 0) : -1;
  const lines = steps.map((step, index) => {
    const site = index <= last ? lastSite([step]) : 0;
    const code = printStep(step, form, site > 0);
    return index < last && code ? `if($at<=${site}){${code}}` : code;
  });
  return lines.join("\n");
}

/** The steps from the first at which a frame can be resumed. Those before it never run again. */
export function resumable(steps: Step[]): Step[] {
  const first = steps.findIndex((step) => lastSite([step]) > 0);
  return first < 0 ? [] : steps.slice(first);
}
