import { Refusal } from "../../refusal.ts";
import { analyse } from "./analyse/analyse.ts";
import { type Emitted, emitProgram } from "./emit/program.ts";
import { lowerProgram } from "./lower/program.ts";
import { messages } from "./messages.ts";
import { parse } from "./parse.ts";

/** Compiles a built-in program: a module that exports `search` and has a `#region listing`. */
export function compileListing(source: string): Emitted {
  const lines = source.split(/\r?\n/).map((line) => line.trim());
  const first = lines.indexOf("// #region listing") + 2;
  const last = lines.indexOf("// #endregion", first - 1);
  if (first === 1 || last < 0) throw new Refusal(1, messages.noRegion);
  const parsed = parse(`${source}\n;search($input, $report);`, "listing.ts");
  return emitProgram(lowerProgram(analyse(parsed, { first, last })));
}
