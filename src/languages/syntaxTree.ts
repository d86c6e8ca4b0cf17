import type { LRLanguage } from "@codemirror/language";

type Tree = ReturnType<LRLanguage["parser"]["parse"]>;

let last: { grammar: LRLanguage; code: string; tree: Tree } | undefined;

/** The editor's syntax tree. The last is kept, since Debug reads it twice. */
export function syntaxTree(grammar: LRLanguage, source: string): Tree {
  const code = source.trimEnd();
  if (last?.grammar !== grammar || last.code !== code) {
    last = { grammar, code, tree: grammar.parser.parse(code) };
  }
  return last.tree;
}
