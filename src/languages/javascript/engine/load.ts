import type { Start } from "../../../runtime/execution.ts";
import type { Compiled, Program } from "./compiled.ts";
import { execute } from "./execution.ts";
import { type Listener, newRealm } from "./host/realm.ts";
import * as support from "./readerSupport.ts";

/** Evaluates a reader's compiled code. Only the sandbox and the command line may call this. */
export function load({ code, epoch }: Compiled, listener: Listener = {}): Start {
  const program: Program = new Function(`return ${code}`)()(support);
  return () => execute(program, newRealm(epoch, listener));
}
