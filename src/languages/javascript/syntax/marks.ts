/*
 * CompiledFunction with no tags still gets Next move and a count of marks, when its shape is plain: in a
 * recursive function, one line changes a container before the recursive call and another changes
 * the same thing after it. The tags go only to the compiler, and change no result.
 */
import { FUNCTIONS, type Node, Syntax } from "./tree.ts";

const UNDOES: Record<string, string> = { push: "pop", add: "delete", set: "delete", "=": "=" };

interface Change {
  target: string;
  verb: string;
  statement: Node;
}

function changeOf(syntax: Syntax, statement: Node): Change[] {
  const expression = statement.firstChild;
  const left = expression?.firstChild;
  const target = syntax.text(left).replace(/\s/g, "");
  if (expression?.name === "CallExpression") {
    const [, owner, verb] = /^(.+)\.(\w+)$/.exec(target) ?? [];
    return owner ? [{ target: owner, verb, statement }] : [];
  }
  const assigns = expression?.name === "AssignmentExpression" && target.endsWith("]");
  return assigns && syntax.text(left?.nextSibling) === "="
    ? [{ target, verb: "=", statement }]
    : [];
}

function pairIn(syntax: Syntax, body: Node): [tag: string, statement: Node][] {
  const calls = syntax.recursions(body);
  if (calls.length === 0) return [];
  const changes = syntax.find(body, "ExpressionStatement").flatMap((one) => changeOf(syntax, one));
  for (const mark of changes) {
    const same = changes.filter(({ target }) => target === mark.target);
    const call = calls.find(({ from }) => from >= mark.statement.to);
    const undos = same.slice(1).filter(({ verb }) => verb === UNDOES[mark.verb]);
    const plain = same[0] === mark && undos.length === 1 && same.length === 2;
    if (call && plain && undos[0].statement.from >= call.to) {
      return [
        ["mark", mark.statement],
        ["unmark", undos[0].statement],
      ];
    }
  }
  return [];
}

/** By line: the tags `mark` and `unmark`, where they clearly belong. */
export function findMarks(source: string): Map<number, string> {
  const syntax = new Syntax(source);
  const lines = source.split("\n");
  const tags = new Map<number, string>();
  for (const body of syntax.find(syntax.top, ...FUNCTIONS)) {
    const places = pairIn(syntax, body).map(([tag, statement]) => {
      const line = source.slice(0, statement.from).split("\n").length;
      const alone =
        lines[line - 1].replace(/\s*\/\/(?!\s*@).*/, "").trim() === syntax.text(statement);
      return { line, tag, alone };
    });
    if (places.every(({ alone }) => alone)) for (const { line, tag } of places) tags.set(line, tag);
  }
  return tags;
}
