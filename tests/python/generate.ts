/** Random programs that always end: `f(n)` and `g(n)` recurse only with a smaller `n`. */
import * as fc from "fast-check";

const indented = (lines) => lines.map((line) => `    ${line}`);
const filled = (forms, ...parts) =>
  fc
    .tuple(fc.constantFrom(...forms), ...parts)
    .map(([form, ...given]) => form.replace(/[AB]\b/g, (name) => given[name === "A" ? 0 : 1]));

const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom("n", "x", "0", "1", "3", "len(log)", "f(n - 1)", "box.get(n)", "memo(n - 1)"),
    filled(
      [
        ...["(A + B)", "(A // B)", "(A and B)", "(A if n % 2 else B)", "(A < B < 4)", "note(A)"],
        ...["sum(g(n - 1))", "next(g(n - 1), A)", "next(h(n - 1))", "len([*h(n - 1)])"],
        ...["sum([A + i for i in range(2) if B])", "any(A > i for i in g(n - 1))"],
        ...["max((A + i for i in h(n - 1)), default=B)", "(lambda k=A: k + B)()", "Box(A).value"],
        ...["sorted([A, B], key=note)[0]", "sum(map(f, [n - 1]))", "{A: B}.get(1, 2)"],
      ],
      tie("expression"),
      tie("expression"),
    ),
  ),
}));

function block(depth, endings) {
  const simple = filled(
    ["x = A", "x += A", "note(A)", "log.append(A)", "assert A != 2", ...endings],
    expression,
  ).map((line) => [line]);
  if (depth === 0) return simple;
  const inner = block(depth - 1, endings).map(indented);
  const looped = block(depth - 1, [...endings, "if A: break", "if A: continue"]).map(indented);
  const clauses = (first, second, body = inner) =>
    fc
      .tuple(filled(first, expression), body, fc.constantFrom(...second), inner)
      .map(([head, one, next, two]) => [head, ...one, ...(next ? [next, ...two] : [])]);
  const statement = fc.oneof(
    simple,
    clauses(["if A:"], ["", "else:"]),
    clauses(
      [
        "for x in range(2):",
        "for x in g(n - 1):",
        "for x in h(n - 1):",
        "while note(A) and len(log) % 3:",
      ],
      ["", "else:"],
      looped,
    ),
    clauses(
      ["try:"],
      ["finally:", "except ArithmeticError:", "except StopIteration:", "except Exception:"],
    ),
    clauses(["with Box(A):"], [""]),
  );
  return fc.array(statement, { minLength: 1, maxLength: 2 }).map((all) => all.flat());
}

const body = (endings) =>
  block(2, endings).map((lines) => indented(["x = n", ...lines]).join("\n"));

export const programs = fc
  .tuple(
    body(["return A"]),
    body(["yield A", "return"]),
    body(["yield A", "yield from g(n - 1)", "x = (yield from h(n - 1)) or 0", "return A"]),
  )
  .map(
    ([f, g, h]) => `import functools
log = []
def note(value):
    log.append(value)
    if len(log) < 60: print(value)
    return len(log) < 200 and value
class Box:
    def __init__(self, value): self.value = note(value)
    def get(self, n): return self.value + n
    def __enter__(self): return self
    def __exit__(self, kind, *_): return kind is AssertionError
box = Box(1)
@functools.cache
def memo(n): return f(n)
def f(n):
    if n <= 0: return 1
${f}
    return x
def g(n):
    yield n
    if n <= 0: return
${g}
def h(n):
    if n <= 0: return
${h}
    yield from [x]
for run in (lambda: f(2), lambda: list(g(2)), lambda: list(h(2))):
    try: print(run())
    except Exception as error: print(repr(error))
print(len(log), f(2))
`,
  );
