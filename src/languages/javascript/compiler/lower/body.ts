import type { AnyNode, Node } from "acorn";
import type { Stop } from "../../../../runtime/program.ts";
import type { Location, Program, Site } from "../../engine/compiled.ts";
import { localsAt } from "../../engine/locations.ts";
import type * as support from "../../engine/readerSupport.ts";
import { blankFor } from "../../engine/tags.ts";
import {
  type Analysis,
  type Block,
  hasObject,
  isStored,
  nearestObject,
  type Routine,
} from "../analyse/model.ts";
import { isGenerator, lineOf } from "../syntax.ts";
import type { Instruction, Jump } from "./instructions.ts";

export type Helper = keyof typeof support;

/** What all routines of a program add to as they are lowered. */
export interface Unit extends Analysis {
  stops: Stop[];
  stopSites: number[];
  counted: Program["counted"];
  /** Numbered from 1, since 0 means that a frame is not being resumed. */
  sites: Site[];
  blocks: Program["blocks"];
  helpers: Set<Helper>;
  /** Lines that have a stop so far. */
  lines: Set<number>;
  /** The text of each tagged template, with its expressions left out. */
  templates: string[];
}

/** Handed in, so that the files for each kind of syntax need not import each other. */
interface Visitors {
  expression(body: Body, node: AnyNode): string;
  statement(body: Body, node: AnyNode): void;
}

export const FRAME_HEAD = ["$p", "$d", "$e"];

/** Collects the instructions of one routine, and knows where in it the lowering has got to. */
export class Body {
  readonly unit: Unit;
  readonly routine: Routine;
  /** The names in a saved frame. Temporaries come last. */
  readonly slots = [...FRAME_HEAD];
  readonly jumps: Jump[] = [];
  /** For the links of an optional chain that pauses: the label that skips the rest. */
  readonly chains = new Map<AnyNode, string>();
  block: Block;
  instructions: Instruction[] = [];
  /** Calls made here run as part of one step. */
  atomic: boolean;
  guarded = false;
  /** The line that an error in the code being lowered would be blamed on. */
  line = 0;
  /** How many slots are in use. */
  live: number;
  readonly #visitors: Visitors;
  #labels = 0;
  #stop = -1;
  #position = -1;

  constructor(unit: Unit, routine: Routine, visitors: Visitors) {
    this.#visitors = visitors;
    this.unit = unit;
    this.routine = routine;
    this.block = routine.blocks[0];
    this.atomic = routine.mode === "plain";
    if (isGenerator(routine.node)) this.slots.push("$g");
    for (const block of routine.blocks) this.#allocate(block);
    this.live = this.slots.length;
  }

  /** Emits the instructions that must come first, and gives the code for what is left of `node`. */
  expression(node: AnyNode): string {
    return this.#visitors.expression(this, node);
  }

  statement(node: AnyNode): void {
    this.#visitors.statement(this, node);
  }

  use(helper: Helper): string {
    this.unit.helpers.add(helper);
    return `$${helper}`;
  }

  emit(instruction: Instruction): void {
    this.instructions.push(instruction);
  }

  /** The instructions that `build` emits, kept apart from those so far. */
  nested(build: () => void): Instruction[] {
    const outer = this.instructions;
    const inner: Instruction[] = [];
    this.instructions = inner;
    build();
    this.instructions = outer;
    return inner;
  }

  when(test: string, yes: () => void, no: () => void = () => {}): void {
    this.emit({ kind: "if", test, yes: this.nested(yes), no: this.nested(no) });
  }

  breakTo(label: string): void {
    this.emit({ kind: "break", to: label });
  }

  breakIf(test: string, label: string): void {
    this.when(test, () => this.breakTo(label));
  }

  labelled(kind: "block" | "loop", build: (label: string) => void): void {
    const label = `$L${this.#labels++}`;
    this.emit({ kind, label, body: this.nested(() => build(label)) });
  }

  atomically<T>(build: () => T): T {
    const { atomic } = this;
    this.atomic = true;
    const result = build();
    this.atomic = atomic;
    return result;
  }

  /** A variable that lasts to the end of the statement being lowered. */
  temporary(): string {
    this.slots[this.live] ??= `$t${this.live}`;
    return this.slots[this.live++];
  }

  /** Evaluates `code` now, and gives the temporary that holds its value. */
  keep(code: string): string {
    const temporary = this.temporary();
    this.emit(`${temporary}=${code};`);
    return temporary;
  }

  /** The scope object of `target`, which is the current block or one around it. */
  scope(target: Block | undefined = nearestObject(this.block)): string {
    if (target?.routine === this.routine) return `$s${target.id}`;
    let path = "$e";
    let at = nearestObject(this.routine.blocks[0].parent);
    for (; at !== target; at = nearestObject(at?.parent)) path += ".$up";
    return path;
  }

  site(line: number): number {
    const site: Site = {
      routine: this.routine.id,
      line: this.#shown(line),
      stop: this.#stop,
      block: this.block.id,
      position: this.#position,
      size: this.live,
    };
    if (this.guarded) site.guarded = true;
    const cursors = this.jumps.flatMap((jump) => ("cursor" in jump && jump.cursor) || []);
    if (cursors.length > 0) site.cursors = cursors.map((cursor) => this.slots.indexOf(cursor));
    return this.unit.sites.push(site) - 1;
  }

  /** Begins code that has no stop of its own, so that an error in it names the right line. */
  begin(node: Node): void {
    this.#stop = -1;
    this.#position = node.start;
    this.line = lineOf(node);
    if (this.routine.mode !== "plain") this.emit(`$p=${this.site(this.line)};`);
  }

  /** Adds a stop on the line of `node`. Variables declared before `position` are in view. */
  stop(node: Node, kind: Stop["kind"], position = node.start, returning?: string): void {
    if (this.routine.mode !== "stepped") {
      this.begin(node);
      return;
    }
    const { stops, stopSites, sites, tags, lines } = this.unit;
    this.line = lineOf(node);
    const line = this.#shown(this.line);
    const tag = tags.get(this.line);
    const stop = stops.push(tag ? { line, kind, tag } : { line, kind }) - 1;
    this.#stop = stop;
    this.#position = position;
    const site = this.site(this.line);
    stopSites.push(site);
    if (returning) sites[site].returning = this.slots.indexOf(returning);

    const counts = !lines.has(line) && (tag === "mark" || tag === "unmark" || tag === "solution");
    lines.add(line);
    const locals = localsAt(this.unit, sites[site]);
    const visible = [this.scope(), ...locals.map(({ slot }) => this.slots[slot])];
    const blank = this.unit.region ? "" : blankFor(stop, returning);
    if (counts) this.unit.counted.push([stop, `${tag}s`]);
    this.emit({
      kind: "stop",
      site,
      stop,
      counter: counts ? `${this.use(tag)}();` : blank,
      visible,
    });
  }

  #allocate(block: Block): void {
    const { id, parent, bindings } = block;
    const scope = hasObject(block) ? this.slots.push(`$s${id}`) - 1 : -1;
    const variables = bindings
      .filter(isStored)
      .map(
        ({ name, id: field, shared, ready }): Location =>
          shared
            ? { name, slot: scope, field, ready: -1 }
            : { name, slot: this.slots.push(field) - 1, ready },
      );
    const shown = this.routine.mode === "stepped" ? variables.filter(({ name }) => name) : [];
    const up = parent?.routine === this.routine ? parent.id : -1;
    this.unit.blocks[id] = { parent: up, variables: shown };
  }

  #shown(line: number): number {
    return line - (this.unit.region?.first ?? 1) + 1;
  }
}
