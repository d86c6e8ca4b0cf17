/** Source that cannot be run, or could not be run exactly as its language would run it. */
export class Refusal extends Error {
  override name = "Refusal";
  /** From 1, or 0 when no one line is to blame. */
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}
