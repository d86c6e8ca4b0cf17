/**
 * Every function that can pause is written out three times from the same instructions. The fast form has
 * real locals and real calls, and only counts. The watching form also offers its variables to
 * tracepoints. The resuming form takes a saved frame and walks down to its site, skipping every
 * statement on the way, so loops, labels and `try` are entered as JavaScript's own.
 *
 * This file prints a form that checks and counts at every stop; runs.ts prints a quicker one.
 */
import { BUDGET } from "../../engine/compiled.ts";
import type { Instruction } from "../lower/instructions.ts";

export type Form = "fast" | "watching" | "resuming";

/** The last site inside `instructions` at which a frame can be resumed, or 0. */
function lastSite(instructions: Instruction[]): number {
  for (let index = instructions.length - 1; index >= 0; index--) {
    const instruction = instructions[index];
    if (
      typeof instruction === "string" ||
      instruction.kind === "return" ||
      instruction.kind === "break"
    )
      continue;
    if ("site" in instruction) return instruction.site;
    const site =
      instruction.kind === "if"
        ? lastSite(instruction.no) || lastSite(instruction.yes)
        : lastSite(instruction.body);
    if (site) return site;
  }
  return 0;
}

export function printTracepoint(
  { stop, visible }: Extract<Instruction, { kind: "stop" }>,
  form: Form,
): string {
  return form === "fast" ? "" : `if($watched[${stop}]!==0)$tracepoint(${stop},${visible});`;
}

export function printCall(instruction: Extract<Instruction, { kind: "call" }>, form: Form): string {
  const { site, result, callee, args } = instruction;
  const code = typeof callee === "string" ? callee : `$${form === "watching" ? "w" : "f"}${callee}`;
  return `$p=${site};${result}=${code}(${args});if(($b=$registers[${BUDGET}])<0)break $pause;`;
}

export function printReturn({ value }: Extract<Instruction, { kind: "return" }>): string {
  return `$registers[${BUDGET}]=$b;return ${value};`;
}

export function printYield({
  site,
  live,
  result,
}: Extract<Instruction, { kind: "yield" }>): string {
  return `$p=${site};$y=${result};$live=${live};break $yield;`;
}

/** Gives code that may take over at the top of an outermost loop, given the loop's body. */
export type Shortcut = (body: Instruction[]) => string;

function printInstruction(
  instruction: Instruction,
  form: Form,
  seeking: boolean,
  shortcut?: Shortcut,
): string {
  if (typeof instruction === "string") return instruction;
  const inner = (instructions: Instruction[]): string =>
    `{${printInstructions(instructions, form, seeking, shortcut)}}`;
  switch (instruction.kind) {
    case "stop": {
      const { site, stop, counter } = instruction;
      const tracepoint = printTracepoint(instruction, form);
      const check = `$p=${site};if(--$b<0)break $pause;`;
      return `${seeking ? "$at=0;" : ""}${check}${tracepoint}$hits[${stop}]++;${counter}`;
    }
    case "call": {
      const call = printCall(instruction, form);
      return seeking ? `if($at!==0){$at=0;${instruction.result}=$received();}else{${call}}` : call;
    }
    case "yield":
      return `if($at!==0)$at=0;else{${printYield(instruction)}}`;
    case "return":
      return printReturn(instruction);
    case "break":
      return `break ${instruction.to};`;
    case "if": {
      const test = seeking
        ? `$at!==0?$at<=${lastSite(instruction.yes)}:(${instruction.test})`
        : instruction.test;
      return `if(${test})${inner(instruction.yes)}${instruction.no.length > 0 ? `else${inner(instruction.no)}` : ""}`;
    }
    case "try":
      return `try${inner(instruction.body)}catch($x){${instruction.handler}}`;
    case "block":
      return `${instruction.label}:${inner(instruction.body)}`;
    case "loop": {
      const { label, body } = instruction;
      return `${label}:for(;;){${shortcut?.(body) ?? ""}${printInstructions(body, form, seeking)}}`;
    }
  }
}

/** When `seeking`, `$at` is the site to be reached, and 0 from then on. Sites are in order. */
export function printInstructions(
  instructions: Instruction[],
  form: Form,
  seeking = form === "resuming",
  shortcut?: Shortcut,
): string {
  const last = seeking
    ? instructions.findLastIndex((instruction) => lastSite([instruction]) > 0)
    : -1;
  const lines = instructions.map((instruction, index) => {
    const site = index <= last ? lastSite([instruction]) : 0;
    const code = printInstruction(instruction, form, site > 0, shortcut);
    return index < last && code ? `if($at<=${site}){${code}}` : code;
  });
  return lines.join("\n");
}

/** The instructions from the first at which a frame can be resumed. Those before it never run again. */
export function resumable(instructions: Instruction[]): Instruction[] {
  const first = instructions.findIndex((instruction) => lastSite([instruction]) > 0);
  return first < 0 ? [] : instructions.slice(first);
}
