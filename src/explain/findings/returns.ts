/** Findings about what calls give back. */

import { dropsResult } from "../../languages/lines.ts";
import type { Finding } from "../../runtime/explanation.ts";
import { obtain } from "../../runtime/obtain.ts";
import { count } from "../../text/numbers.ts";
import { isComplete, isShared, type Node, rootNode } from "../rehearsal.ts";
import { resultOf, succeeded } from "../results.ts";
import { brief, fingerprint, isContainer } from "../values.ts";
import type { Evidence } from "./evidence.ts";

const LEAST_CALLS = 60;
const LEAST_SHARE = 2 / 3;

export function resultIgnored({ nodes, source }: Evidence): Finding | undefined {
  const codeOn = (line: number): string => source.lines[line - 1] ?? "";
  for (const node of nodes) {
    const { parent, exit, callLine, name, call } = node;
    if (!exit || !call || !parent?.exit || !succeeded(node) || succeeded(parent)) continue;
    const waitsOn = parent.passes.findLast(
      ({ step, stop }) => step <= call.step && source.owners[stop] === parent.owner,
    );
    const inForEach =
      waitsOn !== call &&
      !!waitsOn &&
      /^\s*[\w.[\]]+\.forEach\(/.test(source.codeAt(waitsOn.stop)) &&
      /\breturn\b/.test(codeOn(callLine) + codeOn(callLine + 1));
    if (!inForEach && !dropsResult(codeOn(callLine), name)) continue;

    const root = rootNode(node);
    const isWanted = !dropsResult(codeOn(root.callLine), name);
    const acts = node.passes.some(
      (pass) =>
        pass.printed !== undefined ||
        pass.changes.some(
          (change) => isShared(pass, change) && pass.changes.length === 1 && change.op !== "set",
        ),
    );
    const saysNo = resultOf(parent) !== undefined && resultOf(parent) !== null;
    if (acts ? !(isWanted && saysNo) : !(isWanted || exit.value === true)) continue;
    const gives =
      resultOf(parent) === undefined || resultOf(parent) === null
        ? "nothing"
        : brief(resultOf(parent));
    return {
      kind: "result-ignored",
      line: callLine,
      step: exit.step,
      text: `\`${name}\` returns ${brief(exit.value)} on line ${source.lineOf(exit.stop)}, but ${inForEach ? `\`forEach\` drops what its callback returns after the call on line ${callLine}` : `the call on line ${callLine} drops that result`}, and its caller goes on to return ${gives}. Use the result, and pass it up.`,
    };
  }
  return undefined;
}

export function repeatedWork({
  nodes,
  marks,
  memos,
  solutions,
  effects,
  source,
  state,
}: Evidence): Finding | undefined {
  const collects = solutions.some(({ how }) => how !== "return" && how !== "unreached");
  const changes = effects.some(({ shared, changes: [{ key }] }) => shared && key.length > 0);
  if (marks.made.length > 0 || memos.length > 0 || collects || changes) return undefined;
  const watched = nodes.filter(({ entry }) => entry);
  const solved = new Map<string, Node>();
  const spared = new Set<Node>();
  const repeats: Node[] = [];
  const roots = new Map<Node | undefined, number>();
  for (const node of watched) {
    roots.set(node, roots.get(node.parent) ?? node.step);
    if (node.parent && (spared.has(node.parent) || repeats.at(-1) === node.parent))
      spared.add(node);
    if (
      spared.has(node) ||
      !isComplete(node) ||
      node.children.length === 0 ||
      resultOf(node) === undefined
    )
      continue;
    const key = `${roots.get(node)} ${node.name} ${state.map((name) => fingerprint(node.entry?.[name]))}`;
    const first = obtain(solved, key, () => node);
    if (first === node) continue;
    if (fingerprint(resultOf(first)) !== fingerprint(resultOf(node))) return undefined;
    repeats.push(node);
  }
  if (watched.length < LEAST_CALLS || spared.size < LEAST_SHARE * watched.length) return undefined;
  const [{ name, params, entry, step, callLine }] = repeats;
  const args = params.map((param) => (isContainer(entry?.[param]) ? param : brief(entry?.[param])));
  const scope = watched.some(({ exit }) => !exit) ? "the first" : "the";
  return {
    kind: "repeated-work",
    line: callLine || source.lineOf(repeats[0].passes[0].stop),
    step,
    text: `\`${name}(${args.join(", ")})\` is worked out again, as are many other calls. A memo of results by ${state.map((one) => `\`${one}\``).join(" and ")} would save ${count(spared.size)} of ${scope} ${count(watched.length)} calls.`,
  };
}
