/** One homework, and the ways in which a class gets it wrong. */
export const SOLUTIONS = {
  javascript: `function subsets(items) {
  const found = [];
  const path = [];
  function go(start) {
    found.push([...path]);
    for (let i = start; i < items.length; i++) {
      path.push(items[i]);
      go(i + 1);
      path.pop();
    }
  }
  go(0);
  return found;
}
`,
  python: `def subsets(items):
    found = []
    path = []
    def go(start):
        found.append(list(path))
        for i in range(start, len(items)):
            path.append(items[i])
            go(i + 1)
            path.pop()
    go(0)
    return found
`,
};

const subsetsOf = (items) =>
  items.reduce((all, item) => all.flatMap((one) => [one, [...one, item]]), [[]]);

export const HOMEWORK = {
  title: "Subsets",
  task: "Write `subsets`.",
  hints: [],
  code: {
    javascript: { starter: "function subsets(items) {}\n", solution: SOLUTIONS.javascript },
    python: { starter: "def subsets(items):\n    pass\n", solution: SOLUTIONS.python },
  },
  checks: [[], [1, 2], [1, 2, 3], [1, 2, 3, 4, 5, 6, 7, 8]].map((items, index) => ({
    call: `subsets(${JSON.stringify(items)})`,
    expected: subsetsOf(items),
    anyOrder: true,
    keptBack: index === 3 || undefined,
  })),
};

export function handIn(name, source, language = "javascript") {
  const work = { name, exercise: "Subsets", language, source };
  return JSON.stringify({ knightstep: "hand-in", version: 1, ...work });
}

export const uncopied = (source) => source.replace(/\[\.\.\.path\]|list\(path\)/, "path");
export const unpopped = (source) => source.replace(/\s*path\.pop\(\);?/, "");
