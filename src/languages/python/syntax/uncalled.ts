import { pythonLanguage } from "@codemirror/lang-python";
import type { Uncalled } from "../../language.ts";

type Node = ReturnType<typeof pythonLanguage.parser.parse>["topNode"];

interface Definition {
  name: string;
  node: Node;
  /** The class of a method. */
  owner?: string;
}

/** The functions of the top level, and the methods of its classes. */
function definitions(source: string, parent: Node, owner?: string): Definition[] {
  const found: Definition[] = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) {
    const node = child.name === "DecoratedStatement" ? (child.lastChild as Node) : child;
    const title = node.getChild("VariableName");
    const body = node.getChild("Body");
    if (!title || !body) continue;
    const name = source.slice(title.from, title.to);
    if (node.name === "FunctionDefinition") found.push({ name, node, owner });
    if (node.name === "ClassDefinition" && !owner) found.push(...definitions(source, body, name));
  }
  return found;
}

function paramsOf(source: string, { node, owner }: Definition): string {
  const list = node.getChild("ParamList");
  const params = list ? source.slice(list.from, list.to).replace(/\s+/g, " ") : "()";
  return owner ? params.replace(/^\( ?(self|cls)\b ?,? ?/, "(") : params;
}

/**
 * The function to ask about, if the file calls none of its own, or leaves out its only recursion.
 * Functions are matched by name alone, which errs towards not asking.
 */
export function uncalled(source: string): Uncalled | undefined {
  const tree = pythonLanguage.parser.parse(source);
  const all = definitions(source, tree.topNode);
  const uses: { name: string; by?: Definition; recurses: boolean }[] = [];
  tree.iterate({
    enter({ name: kind, node, from, to }) {
      if (kind !== "VariableName" && kind !== "PropertyName") return;
      if (node.parent?.name.endsWith("Definition")) return;
      const name = source.slice(from, to);
      let recurses = false;
      for (let above = node.parent; above; above = above.parent) {
        const title = above.name === "FunctionDefinition" && above.getChild("VariableName");
        if (title && source.slice(title.from, title.to) === name) recurses = true;
      }
      uses.push({ name, recurses, by: all.find(({ node }) => node.from <= from && to <= node.to) });
    },
  });

  function reachedFrom(start?: Definition): Definition[] {
    const reached = new Set([start]);
    for (const user of reached) {
      const names = new Set(uses.filter(({ by }) => by === user).map(({ name }) => name));
      for (const one of all) {
        if (names.has(isSpecial(one) ? (one.owner ?? "") : one.name)) reached.add(one);
      }
    }
    return [...reached].filter((one) => one !== undefined);
  }
  const isSpecial = ({ name }: Definition): boolean => /^__.+__$/.test(name);
  const recurses = (one: Definition): boolean => uses.some((use) => use.by === one && use.recurses);

  const run = reachedFrom();
  if (run.some(recurses)) return undefined;
  const idle = all.filter((one) => !run.includes(one) && !isSpecial(one));
  const roots = idle.filter((one) => !uses.some(({ name, by }) => name === one.name && by !== one));
  const search = roots.findLast((root) => reachedFrom(root).some(recurses));
  const chosen = search ?? (run.length === 0 ? (roots.at(-1) ?? idle[0]) : undefined);
  if (!chosen) return undefined;

  const { name, owner } = chosen;
  const init = all.find((one) => one.owner === owner && one.name === "__init__");
  const callee = owner ? `${owner}${init ? paramsOf(source, init) : "()"}.${name}` : name;
  return { callee, params: paramsOf(source, chosen) };
}
