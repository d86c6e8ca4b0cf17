import type { Uncalled } from "../../language.ts";
import { chooseUncalled } from "../../uncalled.ts";
import { FUNCTIONS, type Node, Syntax } from "./tree.ts";

interface Definition {
  name: string;
  callee: string;
  node: Node;
}

const DECLARATIONS = new Set(["ClassDeclaration", "FunctionDeclaration"]);

/** Functions and classes that the top level names: by declaration, variable or export. */
function definitions(syntax: Syntax, root: Node, owner = ""): Definition[] {
  const found: Definition[] = [];
  let before = "";
  for (let node = root.firstChild; node; before = node.name, node = node.nextSibling) {
    if (!node.firstChild) continue;
    const assigned = before === "Equals" || before === ":";
    const member = root.name === "AssignmentExpression" ? syntax.text(root.firstChild) : "";
    const isMethod = node.name === "Property" && node.getChild("ParamList");
    const name = assigned || isMethod || DECLARATIONS.has(node.name) ? syntax.nameOf(node) : "";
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

export function uncalled(source: string): Uncalled | undefined {
  const syntax = new Syntax(source);
  const uses = syntax
    .find(syntax.top, "VariableName", "PropertyName", "PropertyDefinition")
    .filter((use) => use.name !== "PropertyDefinition" || !use.nextSibling)
    .filter((use) => use.parent?.nextSibling?.name !== "Equals")
    .map((use) => ({
      name: syntax.text(use),
      from: use.from,
      to: use.to,
      inert: isExport(syntax, use),
    }));

  function recurses({ node }: Definition): boolean {
    const inner = [node, ...syntax.find(node, ...FUNCTIONS)];
    return inner.some((body) => syntax.recursions(body).length > 0);
  }

  const chosen = chooseUncalled(definitions(syntax, syntax.top), uses, recurses);
  if (!chosen) return undefined;
  const params = syntax.text(syntax.find(chosen.node, "ParamList")[0]) || "()";
  return { callee: chosen.callee, params: params.startsWith("(") ? params : `(${params})` };
}
