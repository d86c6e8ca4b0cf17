/** LeetCode imports much of the library unasked, so code that comes from there lacks its imports. */
import { pythonLanguage } from "@codemirror/lang-python";
import type { Mend } from "../../language.ts";
import { syntaxTree } from "../../syntaxTree.ts";

const MODULES =
  `bisect collections copy functools heapq itertools math operator random re string sys
  time typing`.split(/\s+/);

const MEMBERS: Record<string, string> = {
  bisect: "bisect_left bisect_right insort",
  collections: "Counter OrderedDict defaultdict deque namedtuple",
  copy: "deepcopy",
  dataclasses: "dataclass",
  functools: "cache cmp_to_key lru_cache partial reduce",
  heapq: "heapify heappop heappush heappushpop heapreplace nlargest nsmallest",
  itertools: `accumulate chain combinations combinations_with_replacement groupby islice pairwise
    permutations product zip_longest`,
  math: "ceil comb factorial floor gcd inf isqrt lcm log2 prod sqrt",
  random: "randint shuffle",
  string: "ascii_lowercase ascii_uppercase",
  typing: "Any Dict List Optional Set Tuple",
};

/** A name is bound by what comes before it, or by an `=` or a comma that leads to one. */
function isBound(name: string, source: string): boolean {
  const introduced = String.raw`\b(def|class|as|for)\s+(\(?\w+\)?, *)*\(?${name}\b`;
  const assigned = String.raw`^[ \t]*(\w+, *)*${name}\b(, *\w+)* *(:[^=\n]+)?=(?!=)|\b${name} *:=`;
  return new RegExp(`${introduced}|${assigned}`, "m").test(source);
}

/** Every name that is used outside an annotation, which Python does not evaluate, and never bound. */
function unbound(source: string): (name: string) => boolean {
  const used = new Set<string>();
  const bound = new Set<string>();
  syntaxTree(pythonLanguage, source).iterate({
    enter({ name, node, from, to }) {
      if (name !== "VariableName") return name !== "TypeDef";
      const binds = /^(ParamList|ImportStatement)$/.test(node.parent?.name ?? "");
      (binds && node.prevSibling?.name !== "AssignOp" ? bound : used).add(source.slice(from, to));
      return false;
    },
  });
  return (name) => used.has(name) && !bound.has(name) && !isBound(name, source);
}

export function missingImports(source: string): Mend | undefined {
  const isMissing = unbound(source);
  const names = MODULES.filter(isMissing);
  const lines = names.map((module) => `import ${module}`);
  for (const [module, members] of Object.entries(MEMBERS)) {
    if (source.includes(`from ${module} import *`)) continue;
    const missing = members.split(/\s+/).filter(isMissing);
    if (missing.length > 0) lines.push(`from ${module} import ${missing.join(", ")}`);
    names.push(...missing);
  }
  if (names.length === 0) return undefined;

  const afterFuture = [...source.matchAll(/^from __future__ .*\n/gm)].at(-1);
  const at = afterFuture ? afterFuture.index + afterFuture[0].length : 0;
  const gap = /^(\n|from |import )/.test(source.slice(at)) ? "" : "\n";
  const listed = new Intl.ListFormat("en-GB").format(names);
  return {
    problem: `This code uses ${listed} without importing ${names.length > 1 ? "them" : "it"}.`,
    action: names.length > 1 ? "Add the imports" : "Add the import",
    source: `${source.slice(0, at)}${lines.join("\n")}\n${gap}${source.slice(at)}`,
  };
}
