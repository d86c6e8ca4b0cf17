import type { Start } from "../../../runtime/execution.ts";
import type { StopTags } from "../../../runtime/program.ts";
import type { Listener } from "../../listener.ts";
import type { Compiled, Program } from "./compiled.ts";
import { share } from "./copy/builtIns.ts";
import { execute } from "./execution.ts";
import { BuiltInChanges } from "./host/changes.ts";
import { install } from "./host/install.ts";
import { newRealm } from "./host/realm.ts";
import { MemoryLimit } from "./memory/limit.ts";
import * as support from "./readerSupport.ts";
import { fillBlanks, noteTags } from "./tags.ts";

/** Evaluates a reader's compiled code. Only the sandbox and the command line may call this. */
export function load({ code, epoch }: Compiled, listener: Listener = {}, maxBytes?: number): Start {
  install();
  if (listener.write) share(listener.write);
  const memory = new MemoryLimit(maxBytes);
  const programs = new Map<string, Program>();

  function programFor(tags: StopTags): Program {
    const key = JSON.stringify(tags);
    const program =
      programs.get(key) ??
      noteTags(new Function(`return (${fillBlanks(code, tags)})`)()(support), tags);
    programs.set(key, program);
    return program;
  }

  return (tags = {}) =>
    execute(programFor(tags), newRealm(epoch, listener), undefined, {
      changes: new BuiltInChanges(),
      memory,
    });
}
