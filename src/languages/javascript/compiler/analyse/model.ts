import type { AnyNode, Program } from "acorn";
import type { Parsed } from "../parse.ts";
import { type FunctionNode, isFunction, parentOf } from "../syntax.ts";

/** A function of the source, or its top level. */
export interface Routine {
  id: number;
  node: FunctionNode | Program;
  strict: boolean;
  /** Its own block first. */
  blocks: Block[];
  /**
   * A stepped routine has stops and a frame. A hidden one has neither but can wait for a call that
   * pauses. A plain one always runs straight through.
   */
  mode: "stepped" | "hidden" | "plain";
  /** The variable that always holds it, if there is one. */
  binding?: Binding;
  /** Something other than a call by name uses it, so it has to exist as a value. */
  escapes: boolean;
  self?: Binding;
  arguments?: Binding;
}

/** A scope of the source. */
export interface Block {
  id: number;
  parent: Block | undefined;
  routine: Routine;
  bindings: Binding[];
  isSwitch: boolean;
}

export interface Binding {
  /** Empty for a variable that the reader is not shown. */
  name: string;
  /** Its name in the output, unique in the program. */
  id: string;
  block: Block;
  kind: "param" | "var" | "let" | "const" | "function-name" | "undeclared";
  /** The position in the source from which it is initialised, or -1 if it always is. */
  ready: number;
  /** It lives in its block's scope object, where closures can reach it. */
  shared: boolean;
  reassigned: boolean;
  /** References, apart from the one that initialises it. */
  uses: AnyNode[];
  /** The function declaration that gives it its first value. */
  hoisted?: FunctionNode;
  /** The function that it always holds. */
  routine?: Routine;
}

export interface Analysis extends Parsed {
  /** The lines that a listing shows. Readers' code has none. */
  region?: { first: number; last: number };
  nodes: AnyNode[];
  /** Outer before inner, so the top level is first. */
  routines: Routine[];
  routineOf: Map<AnyNode, Routine>;
  blockOf: Map<AnyNode, Block>;
  /** The block that holds the name of a named function expression. */
  nameBlockOf: Map<AnyNode, Block>;
  /** For identifiers, `this` and `super`. A built-in global has none. */
  bindingOf: Map<AnyNode, Binding>;
  /** References that may run before their variable is initialised. */
  early: Set<AnyNode>;
  /** Names under which the program may keep a function of its own in an object. */
  defined: Set<string>;
  /** The built-ins that it names, each with the members that follow, such as `console.log`. */
  builtIns: Set<string>;
  /** It has a generator function, so whatever iterates has to be able to pause. */
  hasGenerators: boolean;
  getters: Set<string>;
  setters: Set<string>;
}

/** Whether the block is given an object at run time. The outermost one always is. */
export function hasObject(block: Block): boolean {
  return !block.parent || block.bindings.some((binding) => binding.shared);
}

/** The nearest block, from `block` outwards, that has an object. */
export function nearestObject(block: Block | undefined): Block | undefined {
  return !block || hasObject(block) ? block : nearestObject(block.parent);
}

/** A function that is only ever called by name needs no variable. */
export function isStored(binding: Binding): boolean {
  return !binding.routine || binding.routine.escapes;
}

export function declare(block: Block, name: string, kind: Binding["kind"], ready = -1): Binding {
  const id = `${name}$${block.id}_`;
  const binding = { name, id, block, kind, ready, shared: false, reassigned: false, uses: [] };
  block.bindings.push(binding);
  return binding;
}

/** Declares a variable that the source does not name and the reader is not shown. */
export function declareHidden(block: Block, label: string): Binding {
  const id = `$${label}${block.id}`;
  const known = block.bindings.find((binding) => binding.id === id);
  return known ?? Object.assign(declare(block, "", "var"), { id });
}

export function routineAround(analysis: Analysis, node: AnyNode): Routine {
  let at = parentOf(node);
  while (!isFunction(at) && at.type !== "Program") at = parentOf(at);
  return analysis.routineOf.get(at) as Routine;
}
