import { calls, decides } from "../../languages/lines.ts";
import type { Finding } from "../../runtime/explanation.ts";
import type { Frame, Moment } from "../../runtime/moment.ts";
import { sameValue, type Variables } from "../../runtime/value.ts";
import { count } from "../../text/numbers.ts";
import { overflowed } from "../overflow.ts";
import type { Node } from "../rehearsal.ts";
import type { Source } from "../source.ts";
import { brief, fingerprint, isContainer, sizeOf } from "../values.ts";
import { callOf } from "./wording.ts";

const SHOWN = 4;
const LONG_CHAIN = 30;

interface Call {
  name: string;
  params: string[];
  entry: Variables;
  step: number;
  line: number;
}

/** The calls that were on the stack when watching stopped, or else the last frames. Outermost first. */
function chainOf(nodes: Node[], last: Moment): Call[] {
  const open = nodes.filter(({ entry, exit }) => entry && !exit);
  if (open.length >= LONG_CHAIN)
    return open.map(({ name, params, entry = {}, step, callLine }) => ({
      name,
      params,
      entry,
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
    entry: variables,
    step: last.step,
    line: stop.line,
  });
  return frames
    .slice(0, -1)
    .filter((frame) => frame.name === name || !name)
    .map(toCall);
}

/** The first call that a function makes of itself, if nothing can come between it and that call. */
function withoutBaseCase(chain: Call[], source: Source): Call | undefined {
  const again = chain.at(-1) as Call;
  const lines = source.linesOf(new Set([source.info.functions.indexOf(again.name)]));
  const isPlain = lines.some((code) => calls(code, again.name)) && !lines.some(decides);
  return isPlain
    ? chain.find((call, i) => call.name === again.name && chain[i - 1]?.name === call.name)
    : undefined;
}

/** Why a run overflowed its stack: a cycle of calls, or an argument that never nears a base case. */
export function endless(nodes: Node[], last: Moment, source: Source): Finding | undefined {
  const chain = chainOf(nodes, last);
  if (!overflowed(last) || chain.length < 2) return undefined;
  const textOf = (call: Call): string => callOf(call, source);
  const opening = `The recursion never ends, and was stopped ${count(last.depth)} calls deep.`;
  const baseless = withoutBaseCase(chain, source);
  if (baseless) {
    const { name, line, step } = baseless;
    const text = `${opening} \`${name}\` has no base case: every call calls it again. Test first for an input whose answer is known at once, and return that.`;
    return { kind: "endless", line, step, text };
  }
  const plain = ({ name, params, entry }: Call): string =>
    `${name} ${params.map((param) => (isContainer(entry[param]) && sizeOf(entry[param]) > 8 ? "" : fingerprint(entry[param])))}`;
  const moving = chain[0].params.filter((param) =>
    chain
      .slice(-SHOWN)
      .every(
        (call, i, all) =>
          i === 0 ||
          (typeof call.entry[param] === "number" &&
            Math.sign(Number(call.entry[param]) - Number(all[i - 1].entry[param])) ===
              Math.sign(Number(all[1].entry[param]) - Number(all[0].entry[param])) &&
            !sameValue(call.entry[param], all[i - 1].entry[param])),
      ),
  );
  const scalars = (call: Call): string =>
    plain({ ...call, params: call.params.filter((param) => !isContainer(call.entry[param])) });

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
        : cycle.some(({ name }) => name !== cycle[0].name)
          ? "Each leads to the next, and none comes nearer to a base case: check what each one calls."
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
  const values = [...new Set(chain.map((call) => brief(call.entry[drifter])))].slice(0, SHOWN + 2);
  const cause = drifter
    ? `${step === last.step ? "In the last calls, " : ""}\`${drifter}\` goes ${values.join(", ")} and so on, and no base case of \`${name}\` stops it.`
    : `No base case of \`${name}\` stops the call on line ${line}.`;
  return {
    kind: "endless",
    line,
    step,
    text: `The recursion was stopped ${count(last.depth)} calls deep. ${cause}`,
  };
}
