/**
 * Prints a form that counts and checks once for each straight run of stops, and not at every stop.
 *
 * Between one call, loop or join and the next, the stops form a tree. Its root checks that the
 * budget covers the longest way down; if not, the frame is saved, and the resuming form goes on a
 * stop at a time. `$n` holds the tail, the last stop passed, and only that is counted on the way
 * out. The engine later hands each tail's count up to the stops that it follows.
 */
import { type ENTRY, FIRST_TAIL, NO_TAIL } from "../../engine/compiled.ts";
import type { Instruction } from "../lower/instructions.ts";
import { type Form, printCall, printReturn, printTracepoint, printYield } from "./forms.ts";

/** What `$n` holds at some point: a known value, one of several, or none as nothing gets there. */
type Tail = number | "varies" | "unreachable";

function either(a: Tail, b: Tail): Tail {
  if (a === "unreachable") return b;
  return b === "unreachable" || a === b ? a : "varies";
}

export class RunPrinter {
  #tail: Tail;
  readonly #form: Form;
  readonly #follows: number[];
  /** By label: the tail with which jumps leave for it. */
  readonly #exits = new Map<string, Tail>();
  /** By tail: its root, and how many stops down from there it is. */
  readonly #places = new Map<Tail, { root: { height: number }; depth: number }>();
  /** A root's check is written last, when the height of its tree is known. */
  readonly #parts: (string | { height: number })[] = [];

  /** `follows` is filled in, by stop, with the tail that comes before it. */
  constructor(form: Form, follows: number[], first: typeof ENTRY | typeof NO_TAIL) {
    this.#tail = first;
    this.#parts.push(`$n=${first};`);
    this.#form = form;
    this.#follows = follows;
  }

  print(instructions: Instruction[]): string {
    this.#instructions(instructions);
    return this.#parts.map((part) => (typeof part === "string" ? part : part.height)).join("");
  }

  #count(): void {
    const tail = this.#tail;
    if (tail === NO_TAIL || tail === "unreachable") return;
    this.#parts.push(`$tails[${tail === "varies" ? "$n" : tail}]++;$n=${NO_TAIL};`);
    this.#tail = NO_TAIL;
  }

  #stop(instruction: Extract<Instruction, { kind: "stop" }>): void {
    const { site, stop, counter } = instruction;
    if (this.#tail === "varies") this.#count();
    const { root, depth } = this.#places.get(this.#tail) ?? { root: { height: 0 }, depth: 0 };
    this.#follows[stop] = typeof this.#tail === "number" ? this.#tail : NO_TAIL;
    this.#tail = FIRST_TAIL + stop;
    this.#places.set(this.#tail, { root, depth: depth + 1 });
    root.height = Math.max(root.height, depth + 1);

    this.#parts.push(`$p=${site};`);
    if (depth === 0) this.#parts.push("if($b<", root, ")break $pause;");
    this.#parts.push(
      `$b=$b-1|0;$n=${this.#tail};${printTracepoint(instruction, this.#form)}${counter}`,
    );
  }

  #labelled({ kind, label, body }: Extract<Instruction, { label: string }>): void {
    if (kind === "loop") this.#count();
    this.#exits.set(label, "unreachable");
    this.#parts.push(`${label}:${kind === "loop" ? "for(;;)" : ""}{`);
    this.#instructions(body);
    if (kind === "loop") {
      this.#count();
      this.#tail = "unreachable";
    }
    this.#parts.push("}");
    this.#tail = either(this.#tail, this.#exits.get(label) as Tail);
    this.#exits.delete(label);
  }

  #instructions(instructions: Instruction[]): void {
    for (const instruction of instructions) this.#instruction(instruction);
  }

  #instruction(instruction: Instruction): void {
    const parts = this.#parts;
    if (typeof instruction === "string") {
      parts.push(instruction, "\n");
      return;
    }
    switch (instruction.kind) {
      case "stop":
        this.#stop(instruction);
        break;
      case "call":
        this.#count();
        parts.push(printCall(instruction, this.#form));
        break;
      case "return":
        this.#count();
        parts.push(printReturn(instruction));
        this.#tail = "unreachable";
        break;
      case "yield":
        this.#count();
        parts.push(printYield(instruction));
        this.#tail = "unreachable";
        break;
      case "break":
        this.#exits.set(
          instruction.to,
          either(this.#exits.get(instruction.to) as Tail, this.#tail),
        );
        parts.push(`break ${instruction.to};`);
        this.#tail = "unreachable";
        break;
      case "if": {
        const before = this.#tail;
        parts.push(`if(${instruction.test}){`);
        this.#instructions(instruction.yes);
        const yes = this.#tail;
        this.#tail = before;
        parts.push("}else{");
        this.#instructions(instruction.no);
        parts.push("}");
        this.#tail = either(yes, this.#tail);
        break;
      }
      case "try":
        parts.push("try{");
        this.#instructions(instruction.body);
        parts.push(`}catch($x){${instruction.handler}}`);
        if (!instruction.rethrows) this.#tail = "varies";
        break;
      case "block":
      case "loop":
        this.#labelled(instruction);
    }
  }
}
