/** Turns eslint-scope's account of the source into routines, blocks and bindings. */
import type { AnyNode, Identifier } from "acorn";
import { analyze, type Reference, type Scope, type Variable } from "eslint-scope";
import { messages } from "../messages.ts";
import type { Parsed } from "../parse.ts";
import { type FunctionNode, isFunction, isGenerator, parentOf, refuse } from "../syntax.ts";
import { resolveGlobals } from "./globals.ts";
import { type Analysis, type Binding, type Block, declare, type Routine } from "./model.ts";

function readyAt(declarator: AnyNode): number {
  const loop = parentOf(parentOf(declarator));
  const walks = loop.type === "ForOfStatement" || loop.type === "ForInStatement";
  return walks && loop.left === parentOf(declarator) ? loop.right.end : declarator.end;
}

function declareParameter(block: Block, { name, defs, references, scope }: Variable): Binding {
  const own = defs[0].name as AnyNode;
  const { body } = block.routine.node as FunctionNode;
  const inDefaults = references.filter(
    ({ identifier }) => (identifier as AnyNode).end <= body.start,
  );
  // A `var` of the same name is then a second variable, which the default's closure does not see.
  if (defs.length > 1 && inDefaults.some(({ from }) => from !== scope)) {
    refuse(defs[1].name as AnyNode, messages.redeclaredParameter(name));
  }
  const isEarly = inDefaults.some(({ identifier }) => (identifier as AnyNode).start < own.start);
  return declare(block, name, "param", isEarly ? own.end : -1);
}

function declareVariable(block: Block, variable: Variable): Binding {
  const { name, defs, scope } = variable;
  const node = defs[0]?.node as AnyNode;
  if (defs[0]?.type === "Parameter") return declareParameter(block, variable);
  if (scope.type === "function-expression-name") return declare(block, name, "function-name");
  if (defs[0]?.type === "ClassName") {
    return declare(block, name, scope.type === "class" ? "const" : "let", node.end);
  }
  const declaration = node?.type === "VariableDeclarator" ? parentOf(node) : undefined;
  if (declaration?.type !== "VariableDeclaration" || declaration.kind === "var") {
    return declare(block, name, "var");
  }
  return declare(block, name, declaration.kind === "const" ? "const" : "let", readyAt(node));
}

/** The function that a variable holds from its declaration on, if it is never reassigned. */
function soleFunction({ defs, scope }: Variable, binding: Binding): AnyNode | undefined {
  if (defs.length !== 1 || binding.reassigned || scope.type === "for") return undefined;
  const node = defs[0].node as AnyNode;
  if (defs[0].type === "FunctionName") return node;
  const named = node.type === "VariableDeclarator" && node.id.type === "Identifier";
  return named && binding.kind !== "var" && node.init && isFunction(node.init)
    ? node.init
    : undefined;
}

function bind(analysis: Analysis, block: Block, variable: Variable): void {
  const { defs, identifiers, scope } = variable;
  const needless = defs.length === 0 || scope.type === "class" || scope.functionExpressionScope;
  const isArrow = block.routine.node.type === "ArrowFunctionExpression";
  const isArguments = variable.name === "arguments" && scope.type === "function" && !isArrow;
  // eslint-scope passes `arguments` in a default value on to the scopes outside.
  const inDefaults = isArguments
    ? scope.through.filter(({ identifier }) => identifier.name === "arguments")
    : [];
  if (inDefaults.length > 0 && defs.length > 0) {
    refuse(defs[0].name as AnyNode, messages.redeclaredParameter("arguments"));
  }
  const references = [...variable.references, ...inDefaults];
  if (needless && references.length === 0) return;

  const binding = declareVariable(block, variable);
  if (isArguments && binding.kind === "var") block.routine.arguments = binding;
  binding.hoisted = defs.findLast(
    ({ node }) =>
      node.type === "FunctionDeclaration" &&
      node.id?.name === variable.name &&
      identifiers.includes(node.id),
  )?.node as FunctionNode;
  if (scope.type !== "class") {
    for (const identifier of identifiers) analysis.bindingOf.set(identifier as AnyNode, binding);
  }
  for (const reference of references) {
    const identifier = reference.identifier as Identifier;
    analysis.bindingOf.set(identifier, binding);
    if (reference.init && binding.ready >= 0) continue;
    binding.reassigned ||= reference.isWrite();
    binding.uses.push(identifier);
  }
  binding.routine = analysis.routineOf.get(soleFunction(variable, binding) as AnyNode);
  if (binding.routine && !scope.functionExpressionScope) binding.routine.binding = binding;
}

/** Sloppy code may see a function from outside its block, by rules too tangled to reproduce. */
function refuseLeaks(scope: Scope): void {
  const home = scope.variableScope;
  if (scope.isStrict || scope === home) return;
  const search = (within: Scope, name: string): Reference | undefined =>
    within.through.find(({ identifier }) => identifier.name === name);
  for (const { name, defs } of scope.variables) {
    if (defs[0]?.type !== "FunctionName" || scope.functionExpressionScope) continue;
    const outer = home.set.get(name);
    const hoists = outer?.defs.every(
      ({ type, parent }) =>
        type === "FunctionName" || (type === "Variable" && parent?.kind === "var"),
    );
    const leak = hoists ? outer?.references[0] : search(home, name);
    if (leak) refuse(leak.identifier as AnyNode, messages.blockFunction(name));
  }
}

export function analyseScopes(
  parsed: Parsed,
  nodes: AnyNode[],
  region: Analysis["region"],
): Analysis {
  const { tree } = parsed;
  const analysis: Analysis = {
    ...parsed,
    region,
    nodes,
    hasGenerators: nodes.some(isGenerator),
    routines: [],
    routineOf: new Map(),
    blockOf: new Map(),
    nameBlockOf: new Map(),
    bindingOf: new Map(),
    early: new Set(),
    defined: new Set(),
    builtIns: new Set(),
    getters: new Set(),
    setters: new Set(),
  };
  const [global, ...scopes] = analyze(tree as never, {
    ecmaVersion: 2022,
    sourceType: tree.sourceType,
    nodejsScope: tree.sourceType === "script",
  }).scopes;

  const blocks = new Map<Scope | null, Block>();
  for (const scope of scopes) {
    const node = scope.block as AnyNode;
    const parent = blocks.get(scope.upper);
    let routine = parent?.routine as Routine;
    if (scope.type === "function" || scope.type === "module") {
      routine = {
        id: analysis.routines.length,
        node: node as Routine["node"],
        strict: scope.isStrict,
        blocks: [],
        mode: "stepped",
        escapes: false,
      };
      analysis.routines.push(routine);
      analysis.routineOf.set(node, routine);
    }
    const isSwitch = scope.type === "switch";
    const block: Block = { id: blocks.size, parent, routine, bindings: [], isSwitch };
    routine.blocks.push(block);
    blocks.set(scope, block);
    (scope.functionExpressionScope ? analysis.nameBlockOf : analysis.blockOf).set(node, block);
  }
  for (const scope of scopes) {
    refuseLeaks(scope);
    for (const variable of scope.variables) bind(analysis, blocks.get(scope) as Block, variable);
  }
  resolveGlobals(
    analysis,
    global.through
      .map(({ identifier }) => identifier as Identifier)
      .filter((use) => !analysis.bindingOf.has(use)),
  );
  return analysis;
}
