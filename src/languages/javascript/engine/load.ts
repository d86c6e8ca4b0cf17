import type { Start } from "../../../runtime/execution.ts";
import type { Listener } from "../../listener.ts";
import type { Compiled, Program } from "./compiled.ts";
import { share } from "./copy/builtIns.ts";
import { execute } from "./execution.ts";
import { BuiltInChanges } from "./host/changes.ts";
import { install } from "./host/install.ts";
import { newRealm } from "./host/realm.ts";
import * as support from "./readerSupport.ts";

/** Evaluates a reader's compiled code. Only the sandbox and the command line may call this. */
export function load({ code, epoch }: Compiled, listener: Listener = {}): Start {
  install();
  if (listener.write) share(listener.write);
  const program: Program = new Function(`return ${code}`)()(support);
  return () => execute(program, newRealm(epoch, listener), undefined, new BuiltInChanges());
}
