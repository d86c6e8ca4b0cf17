import { expect, test } from "vitest";
import { spell } from "../../src/languages/python/spell.ts";
import { finish, started } from "./oracle.ts";

/** Every step as `stack:line`, with `=value` at a return. */
async function steps(source) {
  const execution = (await started(source))();
  const seen = [];
  while (execution.stop >= 0) {
    const { stack, depth, returning } = execution.moment(50);
    expect(stack).toHaveLength(depth);
    const names = stack
      .map(({ name }) => name)
      .toReversed()
      .slice(1);
    seen.push(
      `${names.join(">")}:${stack[0].stop.line}${returning ? `=${spell(returning.value)}` : ""}`,
    );
    execution.run(1);
  }
  return seen.join(" ");
}

const last = async (source) => finish((await started(source))()).moment(20_000);

test.each([
  [
    "a function and a loop",
    "def f(n):\n  for i in range(n):\n    if i: continue\n  return n\nf(2)",
    ":5 f:2 f:3 f:2 f:3 f:3 f:2 f:4=2 :5=2",
  ],
  [
    "__init__ and a method",
    "class A:\n  def __init__(self): self.go()\n  def go(self): return 1\nx = A()",
    ":1 :4 __init__:2 __init__>go:3=1 __init__:2=None :4=None",
  ],
  ["a lambda", "f = lambda x: x + 1\nf(1)", ":1 :2 <lambda>:1 <lambda>:1=2 :2=2"],
  [
    "a decorator's wrapper",
    "def twice(f):\n  def wrapper(): return 2 * f()\n  return wrapper\n@twice\ndef one(): return 1\none()",
    ":5 :6 wrapper:2 wrapper>one:5=1 wrapper:2=2 :6=2",
  ],
  [
    "a cache, on a miss only",
    "import functools\n@functools.cache\ndef f(n): return n\nf(1) + f(1)",
    ":1 :3 :4 f:3=1 :4=2",
  ],
  [
    "a comprehension and a generator expression",
    "def f(n): return n\n[f(n) for n in (1, 2)]\nany(f(n) for n in (0, 3, 4))",
    ":2 f:1=1 f:1=2 :3 f:1=0 f:1=3 :3=True",
  ],
  [
    "a generator, which is on the stack only while it runs",
    "def g():\n  yield 1\n  yield 2\nfor x in g():\n  pass",
    ":4 g:2=1 :5 :4 g:3=2 :5 :4 g:3=None :4=None",
  ],
  [
    "yield from, which stays under the inner generator",
    "def g():\n  yield 1\ndef h():\n  yield from g()\ndef k():\n  yield from h()\nfor x in k():\n  pass",
    ":7 k:6 k>h:4 k>h>g:2=1 :8 :7 k>h>g:2=None k>h:4=None k:6=None :7=None",
  ],
  ["but not a sort key", "def f(n): return -n\nsorted([1, 2], key=f)", ":2 :2=[2, 1]"],
])("steps into %s", async (_, source, expected) => {
  expect(await steps(source)).toBe(expected);
});

const SEARCH = `path = []
def go(n):
    if n == 0:
        return len(set(path)) == 1  # @solution
    for digit in (0, 1):
        path.append(digit)  # @mark
        go(n - 1)
        path.pop()  #@Unmark
go(2)`;

test("counts tags, calls and the extent of a run", async () => {
  const execution = (await started(SEARCH))();
  expect(execution.run(1000)).toMatchObject({ lowDepth: 0, highDepth: 4, highLevel: 2 });
  expect(execution.tally()).toMatchObject({ calls: 8, marks: 6, unmarks: 6, solutions: 4 });
});

test("counts a success only where the value is true, and tracepoints where they hold", async () => {
  const start = await started(SEARCH.replace("  # @solution", ""));
  const { stops } = start().info;
  const at = (wanted) => stops.findIndex(({ line }) => line === wanted);
  const when = [{ variable: "digit", is: "=", value: 1 }];
  const execution = start({ [at(4)]: "success" });
  expect(execution.run(1000, [{ stop: at(7), when }]).matches).toBe(3);
  expect(execution.tally().solutions).toBe(2);
});

test("an uncaught error keeps its stack, and endless recursion ends at Python's limit", async () => {
  const threw = await last("def f(row):\n  return row[3]\nf([1])");
  expect(threw.outcome).toEqual({
    kind: "threw",
    line: 2,
    message: "IndexError: list index out of range",
  });
  expect(threw.stack[0].variables).toEqual({ row: [1] });
  const endless = "def f(n):\n  f(n + 1)\nf(0)";
  expect(await last(endless)).toMatchObject({
    depth: 1000,
    outcome: { kind: "overflow", line: 2 },
  });
  const lifted = await last(`import sys; sys.setrecursionlimit(10**6)\n${endless}`);
  expect([lifted.outcome.kind, lifted.depth, lifted.stack.length]).toEqual([
    "overflow",
    10_000,
    10_000,
  ]);
});

test("a crash of the interpreter, or changes to it, leave the next program alone", async () => {
  const crash = "class A:\n  def __getattr__(self, name): return self.other\nA().x";
  expect((await last(crash)).outcome.kind).toBe("overflow");
  expect((await last("import os\nos._exit(3)")).outcome.kind).toBe("threw");
  await last("import math, builtins\nmath.pi = builtins.left = 3\nopen('f', 'w').write('x')");
  const { output, outcome } = await last("import math\nprint(math.pi > 3)\nopen('f')");
  expect([output.lines, outcome.message.split(":")[0]]).toEqual([["True"], "FileNotFoundError"]);
});

test("shows values in Python's words, keeps aliases, and runs none of the reader's code", async () => {
  const { outer, output } = await last(`from collections import *
class Loud:
    def __init__(self): self.x = 1
    def __repr__(self): print("looked")
    def __len__(self): print("looked")
row = [0, 1.5, 2.0, None]
board = [row, row]
loud, pair, empty, big = Loud(), (1,), set(), -2**64
keys, count = {(0, 1): "it's", 2: True}, Counter("aa")
point, queue, far = namedtuple("P", "x y")(1, 2), deque([1]), float("inf")
ring = []; ring.append(ring)`);
  expect(Object.values(outer).map((value) => spell(value, 60))).toEqual([
    "[0, 1.5, 2.0, None]",
    "[[0, 1.5, 2.0, None], [0, 1.5, 2.0, None]]",
    ...["Loud(x=1)", "(1,)", "set()", "-18446744073709551616", `{(0, 1): "it's", 2: True}`],
    ...["Counter({'a': 2})", "P(x=1, y=2)", "deque([1])", "inf", "[...]"],
  ]);
  expect(outer.board[1]).toBe(outer.row);
  expect(output.lines).toEqual([]);
});

test("addresses, clocks and chance are the same in every replay", async () => {
  const start = await started(`import datetime, os, random, time, uuid
class Node: pass
nodes = {Node() for _ in range(9)}
for node in nodes:
    time.sleep(60)
    print(node, id([]), random.random(), os.urandom(2), time.time(), datetime.datetime.now())`);
  const slow = start();
  while (slow.stop >= 0) {
    slow.run(1);
    slow.moment(9);
  }
  expect(slow.moment(0).output.total).toBe(9);
  expect(slow.moment(0).output).toEqual(finish(start()).moment(0).output);
});

test.each([
  ['print "tour"', 1, /Python 2.*print\(…\)/],
  ["x = 1\nfor i in xrange(3): pass", 2, /Python 2.*range in place of xrange/],
  ["if 1:\n        a = 1\n\tb = 2", 3, /mixes tabs and spaces/],
  ["import os\nimport numpy as np", 2, /^numpy is not part of Python's standard library/],
  ["import turtle", 1, /^turtle needs a screen/],
  ["import js", 1, /^js is not part/],
  ["def f(:\n  pass", 1, /^SyntaxError: /],
  ["x = 1\nreturn x", 2, /'return' outside function/],
  ["x = 1\nprint(“a”)", 2, /curly quotation mark/],
])("refuses %j", async (source, line, message) => {
  await expect(started(source)).rejects.toMatchObject({
    line,
    message: expect.stringMatching(message),
  });
});

test.each([
  "\uFEFFif 1:\r\n\tprint(1)\r\n",
  "if 1:\n\u00a0\u00a0print(1)",
  "```python\nprint(1)\n```",
  "try:\n  import numpy\nexcept ImportError:\n  print(1)\nexit()\nprint(2)",
])("runs %j", async (source) => {
  expect(await last(source)).toMatchObject({
    output: { lines: ["1"] },
    outcome: { kind: "returned" },
  });
});
