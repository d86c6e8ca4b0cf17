/** The small language between the source and the output. Its expressions are JavaScript text. */
export type Step =
  /** A statement that cannot pause. */
  | string
  /** `counter` is the statement that a tag adds; `visible` is what a probe may look at. */
  | { kind: "stop"; site: number; stop: number; counter: string; visible: string[] }
  /** `callee` is a routine's id, or an expression that gives code. */
  | { kind: "call"; site: number; result: string; callee: number | string; args: string[] }
  | { kind: "if"; test: string; yes: Step[]; no: Step[] }
  | { kind: "block" | "loop"; label: string; body: Step[] }
  /** `handler` runs with the error in `$x`, and cannot pause. */
  | { kind: "try"; body: Step[]; handler: string };
