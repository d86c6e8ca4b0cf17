import type { Finding } from "../../runtime/explanation.ts";
import type { Frame, Moment } from "../../runtime/moment.ts";
import { sameValue, type Variables } from "../../runtime/value.ts";
import { count } from "../../text/numbers.ts";
import type { Node } from "../rehearsal.ts";
import { brief, fingerprint, isContainer, sizeOf } from "../values.ts";

const SHOWN = 4;
const LONG_CHAIN = 30;

export function overflowed({ outcome }: Moment): boolean {
  return (
    outcome?.kind === "overflow" ||
    (outcome?.kind === "threw" && /^RecursionError|Maximum call stack/.test(outcome.message))
  );
}

interface Call {
  name: string;
  params: string[];
  values: Variables;
  step: number;
  line: number;
}

function textOf({ name, params, values }: Call): string {
  const args = params
    .filter((param) => param !== "self")
    .map((param) => (isContainer(values[param]) ? param : brief(values[param])));
  return `\`${name}(${args.join(", ")})\``;
}

/** The calls that were on the stack when watching stopped, or else the last frames. Outermost first. */
function chainOf(nodes: Node[], last: Moment): Call[] {
  const open = nodes.filter(({ entry, exit }) => entry && !exit);
  if (open.length >= LONG_CHAIN)
    return open.map(({ name, params, entry = {}, step, callLine }) => ({
      name,
      params,
      values: entry,
      step,
      line: callLine,
    }));
  const frames = last.stack.toReversed();
  const name = frames.findLast(
    (frame) => frame.params.length > 0 && !frame.name.startsWith("("),
  )?.name;
  const toCall = ({ name, params, variables, stop }: Frame): Call => ({
    name,
    params,
    values: variables,
    step: last.step,
    line: stop.line,
  });
  return frames
    .slice(0, -1)
    .filter((frame) => frame.name === name || !name)
    .map(toCall);
}

/** Why a run overflowed its stack: a cycle of calls, or an argument that never nears a base case. */
export function endless(nodes: Node[], last: Moment): Finding | undefined {
  const chain = chainOf(nodes, last);
  if (!overflowed(last) || chain.length < 2) return undefined;
  const plain = ({ name, params, values }: Call): string =>
    `${name} ${params.map((param) => (isContainer(values[param]) && sizeOf(values[param]) > 8 ? "" : fingerprint(values[param])))}`;
  const moving = chain[0].params.filter((param) =>
    chain
      .slice(-SHOWN)
      .every(
        (call, i, all) =>
          i === 0 ||
          (typeof call.values[param] === "number" &&
            Math.sign(Number(call.values[param]) - Number(all[i - 1].values[param])) ===
              Math.sign(Number(all[1].values[param]) - Number(all[0].values[param])) &&
            !sameValue(call.values[param], all[i - 1].values[param])),
      ),
  );
  const scalars = (call: Call): string =>
    plain({ ...call, params: call.params.filter((param) => !isContainer(call.values[param])) });
  const opening = `The recursion never ends, and was stopped ${count(last.depth)} calls deep.`;

  for (const keyOf of [plain, scalars]) {
    const keys = chain.map(keyOf);
    const again = keys.findIndex(
      (key, i) => keys.indexOf(key) < i && keys.slice(i + 1).includes(key),
    );
    if (again < 0 || (keyOf === scalars && keys[again].endsWith(" "))) continue;
    const cycle = chain.slice(keys.indexOf(keys[again]), again);
    const way = [
      ...cycle.slice(0, SHOWN).map(textOf),
      ...(cycle.length > SHOWN ? ["…"] : []),
      textOf(chain[again]),
    ];
    const { line, step } = chain[again];
    const advice =
      cycle.length === 1
        ? `The call on line ${line} changes nothing that brings a base case nearer.`
        : "Nothing turns away a call that is already under way: mark each place before the calls that leave it, and test for that mark.";
    return {
      kind: "endless",
      line,
      step,
      text: `${opening} The same calls repeat: ${way.join(" → ")}. ${advice}`,
    };
  }

  const { line, step, name } = chain[Math.min(SHOWN, chain.length - 1)];
  const [drifter] = moving;
  const values = [...new Set(chain.map((call) => brief(call.values[drifter])))].slice(0, SHOWN + 2);
  const cause = drifter
    ? `\`${drifter}\` goes ${values.join(", ")} and so on, and no base case of \`${name}\` stops it.`
    : `No base case of \`${name}\` stops the call on line ${line}.`;
  return {
    kind: "endless",
    line,
    step,
    text: `The recursion was stopped ${count(last.depth)} calls deep. ${cause}`,
  };
}
