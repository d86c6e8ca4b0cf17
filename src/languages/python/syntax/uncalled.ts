import { pythonLanguage } from "@codemirror/lang-python";
import type { Uncalled } from "../../language.ts";
import { syntaxTree } from "../../syntaxTree.ts";
import { chooseUncalled, type Use } from "../../uncalled.ts";

type Node = ReturnType<typeof syntaxTree>["topNode"];

interface Definition {
  name: string;
  title: string;
  node: Node;
  implicit: boolean;
  /** The class of a method. */
  owner?: string;
}

/** The functions of the top level, and the methods of its classes. */
function definitions(source: string, parent: Node, owner?: string): Definition[] {
  const found: Definition[] = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) {
    const node = child.name === "DecoratedStatement" ? (child.lastChild as Node) : child;
    const heading = node.getChild("VariableName");
    const body = node.getChild("Body");
    if (!heading || !body) continue;
    const title = source.slice(heading.from, heading.to);
    if (node.name === "FunctionDefinition") {
      const implicit = /^__.+__$/.test(title);
      found.push({ name: implicit ? (owner ?? "") : title, title, node, owner, implicit });
    }
    if (node.name === "ClassDefinition" && !owner) found.push(...definitions(source, body, title));
  }
  return found;
}

function paramsOf(source: string, { node, owner }: Definition): string {
  const list = node.getChild("ParamList");
  const params = list ? source.slice(list.from, list.to).replace(/\s+/g, " ") : "()";
  return owner ? params.replace(/^\( ?(self|cls)\b ?,? ?/, "(") : params;
}

/** Whether a function, or one inside it, names itself. */
function recurses(source: string, definition: Node): boolean {
  const open: string[] = [];
  let found = false;
  definition.cursor().iterate(
    ({ name: kind, node, from, to }) => {
      const title = kind === "FunctionDefinition" && node.getChild("VariableName");
      if (title) open.push(source.slice(title.from, title.to));
      found ||= isUse(node) && open.includes(source.slice(from, to));
    },
    ({ name: kind }) => {
      if (kind === "FunctionDefinition") open.pop();
    },
  );
  return found;
}

function isUse({ name, parent }: Node): boolean {
  return /^(Variable|Property)Name$/.test(name) && !parent?.name.endsWith("Definition");
}

export function uncalled(source: string): Uncalled | undefined {
  const tree = syntaxTree(pythonLanguage, source);
  const all = definitions(source, tree.topNode);
  const uses: Use[] = [];
  tree.iterate({
    enter({ node, from, to }) {
      if (isUse(node)) uses.push({ name: source.slice(from, to), from, to });
    },
  });
  const chosen = chooseUncalled(all, uses, ({ node }) => recurses(source, node));
  if (!chosen) return undefined;

  const { title, owner } = chosen;
  const init = all.find((one) => one.owner === owner && one.title === "__init__");
  const callee = owner ? `${owner}${init ? paramsOf(source, init) : "()"}.${title}` : title;
  return { callee, params: paramsOf(source, chosen) };
}
