/** The small language between the source and the output. Its expressions are JavaScript text. */
export type Instruction =
  /** A statement that cannot pause. */
  | string
  /** `counter` is the statement that a tag adds; `visible` is what a tracepoint may look at. */
  | { kind: "stop"; site: number; stop: number; counter: string; visible: string[] }
  /** `callee` is a routine's id, or an expression that gives code. */
  | { kind: "call"; site: number; result: string; callee: number | string; args: string[] }
  /** Puts a generator's first `live` slots aside, to be resumed at `site`, and returns `result`. */
  | { kind: "yield"; site: number; live: number; result: string }
  | { kind: "return"; value: string }
  | { kind: "break"; to: string }
  | { kind: "if"; test: string; yes: Instruction[]; no: Instruction[] }
  | { kind: "block" | "loop"; label: string; body: Instruction[] }
  /** `handler` runs with the error in `$x`, and cannot pause. */
  | { kind: "try"; body: Instruction[]; handler: string; rethrows?: boolean };

/** Somewhere that `break` or `continue` can go. */
export interface Target {
  names: string[];
  /** A loop or a switch, which a `break` with no label leaves. */
  breakable: boolean;
  exit: string;
  next?: string;
  /** The temporary that holds the cursor of a `for…of`, which is closed on the way out. */
  cursor?: string;
}

/** A `finally` that every jump out of its `try` must pass through. */
export interface Finally {
  exit: string;
  /** Temporaries: which of `resumptions` to take afterwards, from 1, and the value it carries. */
  choice: string;
  value: string;
  resumptions: (() => void)[];
}

export type Jump = Target | Finally;
