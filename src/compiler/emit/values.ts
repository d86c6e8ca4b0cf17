import type { Routine } from "../analyse/model.ts";
import type { FunctionNode } from "../syntax.ts";

/** Declares `$m` and the routine's id: the function that makes its value from a scope. */
export function printMaker({ id, node }: Routine): string {
  const params = (node as FunctionNode).params.map(({ type }, index) =>
    type === "RestElement" ? `...$a${index}` : `$a${index}`,
  );
  const value = `(${params})=>$f${id}(${["$e", ...params]})`;
  const tags = `$v[$CODE]=$f${id};$v[$SCOPE]=$e;`;
  return `const $m${id}=$f${id}.make=function($e){const $v=${value};${tags}return $v;};\n`;
}
