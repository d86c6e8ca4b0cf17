/*
 * A built-in program is a function `search(input, report)`. To be edited it becomes a plain
 * script: the types go, each option becomes a constant, and the function's body moves to the top.
 */
import { type Comment, type FunctionDeclaration, type Node, parse } from "acorn";
import { transform } from "sucrase";
import { layOut } from "../../script.ts";

const LISTING = /^\/\/ #region listing\n(.*?)\n\/\/ #endregion\n+/ms;
const MARKER = /^\/\/ #.*\n/gm;
const UNPACKING = /^const .* = (input|\[\.\.\.input\.\w+\]);\n/m;
/** The place before the last paragraph. */
const FIRST_CALL = /(?<=\n\n)(?!.*\n\n)/s;
const REPORT = `function report(solution) {
  console.log(JSON.stringify(solution));
}`;

function literal(value: unknown, indent: string): string {
  if (!Array.isArray(value)) return JSON.stringify(value);
  const items = value.map((item) => literal(item, `${indent}  `));
  if (!value.some(Array.isArray)) return `[${items.join(", ")}]`;
  return `[\n${items.map((item) => `${indent}  ${item},\n`).join("")}${indent}]`;
}

function bodyOf({ body }: FunctionDeclaration, code: string): string {
  const last = body.body.at(-1);
  const result = last?.type === "ReturnStatement" && last.argument;
  const text = result
    ? `${code.slice(body.start + 1, last.start)}console.log("Result:", ${code.slice(result.start, result.end)});`
    : code.slice(body.start + 1, body.end - 1);
  return text
    .split("\n")
    .map((line) => line.slice(2))
    .join("\n")
    .trim();
}

export function asScript(program: string, input: object): string {
  const { code } = transform(program, { transforms: ["typescript"], disableESTransforms: true });
  const comments: Comment[] = [];
  const { body } = parse(code, {
    ecmaVersion: "latest",
    sourceType: "module",
    onComment: comments,
  });
  const commentOn = ({ start }: Node): string =>
    comments
      .filter(({ end }) => end === start - 1)
      .map((one) => `${code.slice(one.start, one.end)}\n`)
      .join("");
  const statements = body.map((statement) => {
    const node =
      (statement.type === "ExportNamedDeclaration" && statement.declaration) || statement;
    const isSearch = node.type === "FunctionDeclaration" && node.id.name === "search";
    return isSearch ? bodyOf(node, code) : commentOn(statement) + code.slice(node.start, node.end);
  });
  const text = statements
    .join("\n\n")
    .replace(/ +(?=;?$)/gm, "")
    .replace(UNPACKING, "");
  const rest = text.replace(LISTING, "").replace(MARKER, "");
  const whole = /\binput\b/.test(rest)
    ? `const input = { ${Object.keys(input).join(", ")} };\n`
    : "";
  return layOut({
    listing: (LISTING.exec(text) as string[])[1],
    options: Object.entries(input).map(([key, value]) => [key, literal(value, "")]),
    rest: whole + (/\breport\(/.test(text) ? rest.replace(FIRST_CALL, `${REPORT}\n\n`) : rest),
    declare: (name, value) => `const ${name} = ${value};`,
    gap: "\n\n",
  });
}
