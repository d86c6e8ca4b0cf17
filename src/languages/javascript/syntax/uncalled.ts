import type { Uncalled } from "../../language.ts";
import { FUNCTIONS, type Node, Syntax } from "./tree.ts";

interface Definition {
  name: string;
  callee: string;
  node: Node;
}

/** Functions and classes that the top level names: by declaration, variable or export. */
function definitions(syntax: Syntax, root: Node, owner = ""): Definition[] {
  const found: Definition[] = [];
  for (let node = root.firstChild; node; node = node.nextSibling) {
    const assigned = node.prevSibling?.name === "Equals" || node.prevSibling?.name === ":";
    const member = root.name === "AssignmentExpression" ? syntax.text(root.firstChild) : "";
    const isMethod = node.name === "Property" && node.getChild("ParamList");
    const name = syntax.nameOf(node);
    if (node.name === "ClassDeclaration") found.push({ name, callee: `new ${name}`, node });
    else if (isMethod || node.name === "FunctionDeclaration") {
      if (name) found.push({ name, callee: owner + name, node });
    } else if (FUNCTIONS.has(node.name)) {
      if (assigned) found.push({ name, callee: member || owner + name, node });
    } else if (node.name === "ObjectExpression") {
      if (assigned) found.push(...definitions(syntax, node, `${member || owner + name}.`));
    } else found.push(...definitions(syntax, node, owner));
  }
  return found;
}

/** Naming a function in order to export it does not run it. */
function isExport(syntax: Syntax, use: Node): boolean {
  let statement = use;
  for (; statement.parent?.parent; statement = statement.parent) {
    if (statement.name === "CallExpression" || statement.name === "NewExpression") return false;
  }
  return /^(export|module\.exports|exports\.)/.test(syntax.text(statement));
}

/**
 * The function to ask about, if the file calls none of its own, or leaves out its only recursion.
 * Functions are matched by name alone, which errs towards not asking.
 */
export function uncalled(source: string): Uncalled | undefined {
  const syntax = new Syntax(source);
  const all = definitions(syntax, syntax.top);
  const uses = syntax
    .find(syntax.top, "VariableName", "PropertyName", "PropertyDefinition")
    .filter((use) => use.name !== "PropertyDefinition" || !use.nextSibling)
    .filter((use) => use.parent?.nextSibling?.name !== "Equals")
    .map((use) => ({
      use,
      name: syntax.text(use),
      by: all.find(({ node }) => node.from <= use.from && use.to <= node.to),
    }))
    .filter(({ use, by }) => by || !isExport(syntax, use));

  function reachedFrom(start?: Definition): Definition[] {
    const reached = new Set([start]);
    for (const user of reached) {
      const names = new Set(uses.filter(({ by }) => by === user).map(({ name }) => name));
      for (const one of all) if (names.has(one.name)) reached.add(one);
    }
    return [...reached].filter((one) => one !== undefined);
  }

  function recurses({ node }: Definition): boolean {
    const inner = [node, ...syntax.find(node, ...FUNCTIONS)];
    return inner.some((body) => syntax.recursions(body).length > 0);
  }

  const run = reachedFrom();
  if (run.some(recurses)) return undefined;
  const idle = all.filter((one) => !run.includes(one));
  const roots = idle.filter((one) => !uses.some(({ name, by }) => name === one.name && by !== one));
  const search = roots.findLast((root) => reachedFrom(root).some(recurses));
  const chosen = search ?? (run.length === 0 ? (roots.at(-1) ?? idle[0]) : undefined);
  if (!chosen) return undefined;
  const params = syntax.text(syntax.find(chosen.node, "ParamList")[0]) || "()";
  return { callee: chosen.callee, params: params.startsWith("(") ? params : `(${params})` };
}
