import { typescriptLanguage } from "@codemirror/lang-javascript";
import { syntaxTree } from "../../syntaxTree.ts";

export type Node = ReturnType<typeof syntaxTree>["topNode"];

export const FUNCTIONS = new Set([
  "FunctionDeclaration",
  "FunctionExpression",
  "ArrowFunction",
  "MethodDeclaration",
]);

/** The editor's syntax tree, which reads JavaScript and TypeScript alike and never fails. */
export class Syntax {
  readonly top: Node;
  private readonly source: string;

  constructor(source: string) {
    this.source = source;
    this.top = syntaxTree(typescriptLanguage, source).topNode;
  }

  text(node: Node | null | undefined): string {
    return node ? this.source.slice(node.from, node.to) : "";
  }

  /** Every node of these kinds beneath `root`, in the order of the text. */
  find(root: Node, ...kinds: string[]): Node[] {
    const found: Node[] = [];
    root.cursor().iterate((visited) => {
      if (kinds.includes(visited.name)) found.push(visited.node);
    });
    return found;
  }

  /** The name of a function, or of the variable or property that it is given to. */
  nameOf(node: Node): string {
    const own = node.getChild("VariableDefinition") ?? node.getChild("PropertyDefinition");
    let before = own ?? node.prevSibling?.prevSibling;
    if (before?.name === "TypeAnnotation") before = before.prevSibling;
    return /[\p{ID_Continue}$#]*$/u.exec(this.text(before))?.[0] ?? "";
  }

  /** The calls inside a function that name it. */
  recursions(node: Node): Node[] {
    const name = this.nameOf(node);
    return this.find(node, "CallExpression").filter(
      (call) => name && this.text(call.firstChild).replace(/^this\./, "") === name,
    );
  }
}
