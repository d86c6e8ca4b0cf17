import type { AnyNode, Identifier } from "acorn";
import { REPLACED, STANDARD, words } from "../../engine/host/names.ts";
import { messages } from "../messages.ts";
import { isTarget, memberName, parentOf, refuse } from "../syntax.ts";
import { type Analysis, declare, declareHidden } from "./model.ts";

/** What else Node has as globals. */
const WEB_APIS = `AbortController AbortSignal Blob BroadcastChannel ByteLengthQueuingStrategy
  CloseEvent CompressionStream CountQueuingStrategy Crypto CryptoKey CustomEvent
  DOMException DecompressionStream ErrorEvent Event EventTarget File FormData
  Headers MessageChannel MessageEvent MessagePort Navigator Performance
  PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver
  PerformanceObserverEntryList PerformanceResourceTiming QuotaExceededError
  ReadableByteStreamController ReadableStream ReadableStreamBYOBReader
  ReadableStreamBYOBRequest ReadableStreamDefaultController
  ReadableStreamDefaultReader Request Response Storage SubtleCrypto
  TextDecoderStream TextEncoderStream TransformStream
  TransformStreamDefaultController URLPattern WritableStream
  WritableStreamDefaultController WritableStreamDefaultWriter`;

const LAST_MATCH = /^RegExp\.(\$.|input|lastMatch|lastParen|leftContext|rightContext)(?=\.|$)/;

const REFUSED = new Map<string, (name: string) => string>(
  (
    [
      [messages.page, "document window navigator localStorage sessionStorage alert prompt confirm"],
      [messages.host, "fetch XMLHttpRequest WebSocket Worker postMessage importScripts indexedDB"],
      [messages.host, "crypto readline Buffer Deno Bun __dirname __filename Atomics"],
      [messages.host, "SharedArrayBuffer WebAssembly Temporal URL URLSearchParams"],
      [messages.timer, "setTimeout setInterval setImmediate clearTimeout clearInterval Promise"],
      [messages.host, WEB_APIS],
      [messages.timer, "requestAnimationFrame queueMicrotask clearImmediate AsyncDisposableStack"],
      [messages.dynamic, "eval Function Proxy WeakRef FinalizationRegistry"],
      [messages.globalObject, "globalThis global self"],
    ] as const
  ).flatMap(([message, names]) => words(names).map((name) => [name, message] as const)),
);

/** The longest chain of named members that starts at `node`, such as `process.stdout.write`. */
function chainFrom(node: AnyNode, path: string): { path: string; end: AnyNode } {
  const parent = parentOf(node);
  if (parent.type !== "MemberExpression" || parent.object !== node) return { path, end: node };
  return chainFrom(parent, `${path}.${memberName(parent)}`);
}

/** As in `Object.assign(Array.prototype, …)`. */
function isRedefined(node: AnyNode): boolean {
  const call = parentOf(node);
  if (call.type !== "CallExpression" || call.arguments[0] !== node) return false;
  const { callee } = call;
  if (callee.type !== "MemberExpression" || callee.object.type !== "Identifier") return false;
  const changes = /^(Object|Reflect)\.(assign|define|set|delete|freeze|seal|prevent)/;
  return changes.test(`${callee.object.name}.${memberName(callee)}`);
}

function isAskedAbout(node: AnyNode): boolean {
  const parent = parentOf(node);
  return parent.type === "UnaryExpression" && parent.operator === "typeof";
}

function checkBuiltIn(analysis: Analysis, use: Identifier): void {
  const { name } = use;
  const { path, end } = chainFrom(use, name);
  analysis.builtIns.add(path);
  const lastMatch = LAST_MATCH.exec(path);
  if (lastMatch) refuse(use, messages.lastMatch(lastMatch[0]));
  const isAliased = path.endsWith(".prototype") && parentOf(end).type === "VariableDeclarator";
  if (isTarget(end) || isRedefined(end) || isAliased) refuse(use, messages.changesBuiltIn(path));
  const isAllowed = path === "console.log" || (name === "Math" && path !== "Math.random");
  if (analysis.region && REPLACED.has(name) && !isAllowed) {
    refuse(use, messages.notInListing(path));
  }
  if (isAskedAbout(use)) return;
  if (name === "require" && path !== "require.main") refuse(use, messages.imports);
  if (name === "process" && path !== "process.stdout.write") refuse(use, messages.host(path));
}

/** Sorts the names that nothing declares into built-ins, refusals and undeclared globals. */
export function resolveGlobals(analysis: Analysis, references: Identifier[]): void {
  const root = analysis.routines[0].blocks[0];
  const inListing = analysis.region !== undefined;
  const byName = new Map<string, Identifier[]>();
  for (const use of references) {
    const uses = byName.get(use.name) ?? [];
    byName.set(use.name, uses);
    uses.push(use);
  }

  for (const [name, uses] of byName) {
    if (STANDARD.has(name) || REPLACED.has(name)) {
      for (const use of uses) checkBuiltIn(analysis, use);
      continue;
    }
    if (inListing) {
      if (name === "$input" || name === "$report") continue;
      refuse(uses[0], messages.notInListing(name));
    }
    const reassigned = uses.some(isTarget);
    const refusal = REFUSED.get(name);
    // `typeof window !== "undefined"` guards code that is meant for somewhere else.
    if (refusal && !reassigned && !uses.some(isAskedAbout)) refuse(uses[0], refusal(name));

    const isModule = name === "module" || name === "exports";
    const binding = isModule ? declareHidden(root, name) : declare(root, name, "undeclared");
    Object.assign(binding, { uses, reassigned, shared: true });
    for (const use of uses) analysis.bindingOf.set(use, binding);
  }
}
