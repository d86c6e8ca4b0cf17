import {
  bodyOf,
  dropsCallbacks,
  dropsGenerator,
  dropsResult,
  keepsResultIn,
  loopsAround,
  mentions,
} from "../../languages/lines.ts";
import type { Finding } from "../../runtime/explanation.ts";
import type { Value } from "../../runtime/value.ts";
import { isShared, type Node, type Pass, rootNode } from "../rehearsal.ts";
import { resultOf, succeeded } from "../results.ts";
import type { Source } from "../source.ts";
import type { Evidence } from "./evidence.ts";
import { callOf, written } from "./wording.ts";

/** How a call's result is lost, going by its caller's code, if it is. */
function lossOf({ parent, call, callLine, name }: Node, source: Source): string | undefined {
  const [code = "", next = ""] = source.lines.slice(callLine - 1, callLine + 1);
  const waitsOn = parent?.passes.findLast(
    ({ step, stop }) => call && step <= call.step && source.owners[stop] === parent.owner,
  );
  const method = waitsOn && waitsOn !== call && dropsCallbacks(source.codeAt(waitsOn.stop));
  if (method && /\breturn\b/.test(code + next))
    return `\`${method}\` drops what its callback returns after the call on line ${callLine}`;
  if (dropsResult(code, name)) return `the call on line ${callLine} drops that result`;

  const variable = keepsResultIn(code, name);
  const [loop] = loopsAround(source.lines, callLine);
  if (!variable || !loop) return undefined;
  const turn = [source.lines[loop.line - 1], ...bodyOf(source.lines, loop.line)];
  return mentions(turn.join("\n").replace(variable, ""), variable)
    ? undefined
    : `a later turn of the loop on line ${loop.line} overwrites \`${variable}\` before anything reads it`;
}

/** A generator does nothing until it is asked for its values. */
function neverStarted({ passes, nodes, source }: Evidence): Finding | undefined {
  const generators = new Set(source.owners.filter((_, stop) => source.info.stops[stop].yields));
  const pass = passes.find(
    ({ node, stop }) =>
      generators.has(node.owner) &&
      node.exit &&
      dropsGenerator(source.codeAt(stop), node.name) &&
      !nodes.some(({ callLine }) => callLine === source.lineOf(stop)),
  );
  if (!pass || nodes.filter(({ parent }) => !parent).length > 1) return undefined;
  const line = source.lineOf(pass.stop);
  return {
    kind: "result-ignored",
    line,
    step: pass.step,
    text: `\`${pass.node.name}\` is a generator, so the call on line ${line} runs none of it, and its answers are lost. Yield each of the values that the call gives.`,
  };
}

const isNothing = (value: Value): boolean => value === undefined || value === null;
/** A number, a string or a list, which says more than whether the call succeeded. */
const isAnswer = (value: Value): boolean => !isNothing(value) && typeof value !== "boolean";

/** A call works something out from a result, and then reaches its end. */
function neverReturned({ nodes, source }: Evidence): Finding | undefined {
  for (const node of nodes) {
    const { exit, name, owner, children } = node;
    const child = children.at(-1);
    if (!exit || !child || !isNothing(exit.value) || !isAnswer(resultOf(child))) continue;
    const { callLine: line } = child;
    const last = Math.max(...source.stopsOf(new Set([owner])).map((stop) => source.lineOf(stop)));
    const isUnused = (at: number): boolean => dropsResult(source.lines[at - 1] ?? "", name);
    const goesOn = source.lines
      .slice(line - 1, last)
      .some((code) => /\b(return|yield)\b/.test(code));
    if (goesOn || isUnused(line) || isUnused(node.callLine)) continue;
    return {
      kind: "result-ignored",
      line,
      step: exit.step,
      text: `${callOf(node, source)} reaches its end without a \`return\`, so it gives nothing back. Line ${line} works out a value: return it.`,
    };
  }
  return undefined;
}

/** A call of a function that changes nothing and prints nothing is made only for its result. */
function madeInVain({ nodes, passes, source }: Evidence): Finding | undefined {
  const acts = (pass: Pass): boolean =>
    pass.printed !== undefined || pass.changes.some((change) => isShared(pass, change));
  const node = nodes.find(
    (one) =>
      one.parent?.exit &&
      isAnswer(resultOf(one)) &&
      dropsResult(source.lines[one.callLine - 1] ?? "", one.name),
  );
  if (
    !node?.exit ||
    passes.some(acts) ||
    dropsResult(source.lines[rootNode(node).callLine - 1] ?? "", node.name)
  )
    return undefined;
  return {
    kind: "result-ignored",
    line: node.callLine,
    step: node.exit.step,
    text: `${callOf(node, source)} returns ${written(node.exit.value, source)}, but the call on line ${node.callLine} drops that result, and changes nothing else. Use the result, and pass it up.`,
  };
}

function successLost(evidence: Evidence): Finding | undefined {
  const { nodes, source } = evidence;
  for (const node of nodes) {
    const { parent, exit, callLine, name, call } = node;
    if (!exit || !call || !parent?.exit || !succeeded(node) || succeeded(parent)) continue;
    const loss = lossOf(node, source);
    if (!loss) continue;

    const isWanted = !dropsResult(source.lines[rootNode(node).callLine - 1] ?? "", name);
    const acts = node.passes.some(
      (pass) =>
        pass.printed !== undefined ||
        pass.changes.some(
          (change) => isShared(pass, change) && pass.changes.length === 1 && change.op !== "set",
        ),
    );
    const saysNo = !isNothing(resultOf(parent));
    if (acts ? !(isWanted && saysNo) : !(isWanted || exit.value === true)) continue;
    const gives = saysNo ? written(resultOf(parent), source) : "nothing";
    return {
      kind: "result-ignored",
      line: callLine,
      step: exit.step,
      text: `\`${name}\` returns ${written(exit.value, source)} on line ${source.lineOf(exit.stop)}, but ${loss}, and its caller goes on to return ${gives}. Use the result, and pass it up.`,
    };
  }
  return undefined;
}

export function resultIgnored(evidence: Evidence): Finding | undefined {
  return (
    successLost(evidence) ??
    neverReturned(evidence) ??
    madeInVain(evidence) ??
    neverStarted(evidence)
  );
}
