import type { AnyNode, Identifier } from "acorn";
import { REPLACED } from "../../engine/host/names.ts";
import {
  type Binding,
  type Block,
  hasObject,
  isStored,
  nearestObject,
  type Routine,
} from "../analyse/model.ts";
import type { FunctionNode } from "../syntax.ts";
import type { Body, Helper } from "./body.ts";
import { quote } from "./operands.ts";

/** Where the variable lives, with no checks. */
export function place(body: Body, binding: Binding): string {
  return binding.shared ? `${body.scope(binding.block)}.${binding.id}` : binding.id;
}

function checked(body: Body, binding: Binding): string {
  const fail = body.use(binding.kind === "undeclared" ? "notDefined" : "tooEarly");
  const unset = `${place(body, binding)}===${body.use("UNSET")}`;
  return `(${unset}?${fail}(${quote(binding.name)}):${body.scope(binding.block)}).${binding.id}`;
}

export function read(body: Body, node: AnyNode): string {
  const binding = body.unit.bindingOf.get(node);
  if (binding) return body.unit.early.has(node) ? checked(body, binding) : place(body, binding);
  const { name } = node as Identifier;
  if (name === "$report" && body.unit.region) return body.use("report");
  if (body.unit.region) return name === "console" ? body.use("plainConsole") : name;
  return REPLACED.has(name) ? body.use(name as Helper) : name;
}

/** What stands for the variable on the left. `reads` says that its old value is needed too. */
export function write(body: Body, node: Identifier, reads: boolean): string {
  const binding = body.unit.bindingOf.get(node) as Binding;
  const isOwnName = binding.kind === "function-name";
  if (isOwnName && !body.routine.strict) return `({value:${read(body, node)}}).value`;
  if (isOwnName || binding.kind === "const")
    return `${body.use("constant")}(${read(body, node)}).value`;
  const creates = binding.kind === "undeclared" && !reads && !body.routine.strict;
  return creates ? place(body, binding) : read(body, node);
}

/** The expression that makes the scope object of `block`. */
export function newScope(body: Body, block: Block): string {
  return `$s${block.id}=new $S${block.id}(${body.scope(nearestObject(block.parent))})`;
}

/** The scope that `routine` closes over, from a place where its name or its source is in view. */
export function closureScope(body: Body, routine: Routine): string {
  return body.scope(nearestObject(routine.blocks[0].parent));
}

export function functionValue(body: Body, node: FunctionNode): string {
  const routine = body.unit.routineOf.get(node) as Routine;
  const block = body.unit.nameBlockOf.get(node);
  if (!block || !hasObject(block)) return `$m${routine.id}(${closureScope(body, routine)})`;
  const name = place(body, block.bindings[0]);
  return `(${newScope(body, block)},${name}=$m${routine.id}($s${block.id}))`;
}

export function hoistFunctions(body: Body, block: Block): void {
  for (const binding of block.bindings) {
    if (binding.hoisted && isStored(binding)) {
      body.emit(`${place(body, binding)}=${functionValue(body, binding.hoisted)};`);
    }
  }
}

/** Lowers what `build` emits inside the scope that `node` opens, if it opens one. */
export function inBlock(body: Body, node: AnyNode, build: () => void): void {
  const outer = body.block;
  const block = body.unit.blockOf.get(node);
  if (block) {
    body.block = block;
    if (hasObject(block)) body.emit(`${newScope(body, block)};`);
    hoistFunctions(body, block);
  }
  build();
  body.block = outer;
}
