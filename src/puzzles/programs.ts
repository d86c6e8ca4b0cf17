import type { Execution, Start } from "../runtime/execution.ts";
import type { Run } from "../runtime/protocol.ts";

const programs = import.meta.glob<(input: unknown) => Execution>("../../content/programs/*.ts", {
  query: "?program",
  import: "default",
});

/** The compiled form of a built-in program, given its input. */
export async function loadProgram({ program, input }: Run): Promise<Start> {
  const start = await programs[`../../content/programs/${program}.ts`]?.();
  if (!start) throw new Error(`There is no program named “${program}”.`);
  return () => start(input);
}
