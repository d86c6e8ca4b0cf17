/**
 * A function value is a thin native function, so that built-ins can call it. It carries its code
 * and its scope, so that compiled code can call it without the wrapper and a checkpoint can make it
 * again over a copy of the scope.
 */
import type { Node } from "acorn";
import { asMethod, classOf, type Method } from "../analyse/classes.ts";
import type { Routine } from "../analyse/model.ts";
import type { Unit } from "../lower/body.ts";
import { type FunctionNode, isGenerator, parentOf } from "../syntax.ts";
import { functionName } from "./names.ts";

type Kind = "arrow" | "function" | "method" | "accessor" | "class";

function kindOf(node: FunctionNode): Kind {
  if (node.type === "ArrowFunctionExpression") return "arrow";
  const parent = parentOf(node);
  const member = asMethod(node) ?? (parent.type === "Property" ? parent : undefined);
  if (member?.kind === "constructor") return "class";
  if (member?.kind === "get" || member?.kind === "set") return "accessor";
  return member && (member.type === "MethodDefinition" || member.method) ? "method" : "function";
}

/** A method's text begins with its name. */
function writtenAs(node: FunctionNode, kind: Kind): Node {
  return kind === "method" || kind === "accessor" ? parentOf(node) : node;
}

function wrapper(unit: Unit, { id, node, mode }: Routine, kind: Kind, name: string): string {
  const { params } = node as FunctionNode;
  const args = params.map(({ type }, i) => (type === "RestElement" ? `...$a${i}` : `$a${i}`));
  // The defaults are there to give the function its `length`.
  const head = `(${params.map(({ type }, i) => (type === "AssignmentPattern" ? `$a${i}=undefined` : args[i]))})`;
  if (mode === "plain") return `${name}:${head}=>$f${id}(${["$e", ...args]})`;

  unit.helpers.add("atomic");
  const run = (self: string): string => `return $atomic($f${id},$e,${self},...arguments);`;
  switch (isGenerator(node) ? "method" : kind) {
    case "arrow":
      return `${name}:${head}=>$atomic(${[`$f${id}`, "$e", "undefined", ...args]})`;
    case "function":
      return `${name}:function${head}{${run("this")}}`;
    case "method":
      return `${name}${head}{${run("this")}}`;
    case "accessor":
      unit.helpers.add("offerAccessor");
      return `${name}${head}{if(!$offerAccessor($v))${run("this")}}`;
    case "class":
      unit.helpers.add("needsNew");
      return `${name}:function${head}{${run(`new.target??$needsNew(${name})`)}}`;
  }
}

/** Declares `$m` and the routine's id: the function that makes its value from a scope. */
export function printMaker(unit: Unit, routine: Routine): string {
  const { id, mode } = routine;
  const node = routine.node as FunctionNode;
  const kind = kindOf(node);
  const name = JSON.stringify(functionName(node));
  const constructs =
    mode !== "plain" && !isGenerator(node) && (kind === "function" || kind === "class");
  const code = `$f${id}`;
  const { start, end } =
    kind === "class" ? classOf(asMethod(node) as Method) : writtenAs(node, kind);
  // A listing's callback is gone by the next step, and the host can inline a bare one.
  if (unit.region && parentOf(node).type === "CallExpression") {
    return `const $m${id}=$e=>(...$args)=>${code}($e,...$args);\n`;
  }
  unit.helpers.add("Closure");
  if (isGenerator(node)) unit.helpers.add("GENERATOR_FUNCTION");
  const inherit = isGenerator(node) ? "Object.setPrototypeOf($v,$GENERATOR_FUNCTION);" : "";
  return `${code}.range=[${start},${end}];const $m${id}=${code}.make=function($e){"use strict";
const $v={${wrapper(unit, routine, kind, name)}}[${name}];${inherit}
return new $Closure($v,$e,${kind === "class" ? "undefined" : code},${constructs ? code : "undefined"});};\n`;
}
