import { type Call, callTree, onEntry, reached } from "./calls.ts";
import { type Drawing, layOut } from "./layOut.ts";

/** One call of `ways`. */
export interface Climb {
  n: number;
  answer: number;
  /** Whether the answer came from the memo. */
  recalled: boolean;
  edge?: string;
}

type Sketch = Climb & { children: Sketch[] };

function sketch(call: Call): Sketch {
  return {
    n: onEntry<number>(call, "n"),
    answer: call.returned as number,
    recalled: reached(call, "recall") !== undefined,
    children: call.children.map(sketch),
  };
}

export async function stairsTree(program: string, stairs: number): Promise<Drawing<Climb>> {
  return layOut(sketch(await callTree(program, { stairs: String(stairs) })), [31, 44]);
}
