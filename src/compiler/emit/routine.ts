import { DEPTH_LIMIT, WATCHING } from "../../runtime/engine/compiled.ts";
import { FRAME_HEAD } from "../lower/body.ts";
import type { Lowered } from "../lower/functions.ts";
import { type Form, printSteps } from "./forms.ts";

function pausable({ slots }: Lowered, code: string): string {
  return `$pause:try{\n${code}\n}catch($x){$threw($x,$p,$b);}\n$save([${slots}]);`;
}

function entered(lowered: Lowered, form: Form): string {
  const { routine, params, slots, prologue, steps } = lowered;
  const signature = ["$e", "$this", "$d", "$b", ...params];
  const stepped = routine.mode === "stepped";
  const code = [
    stepped ? "$d++;$totals[0]++;" : "",
    printSteps(prologue, form),
    stepped ? `if($d>$registers[${DEPTH_LIMIT}])$b=$deeper($d,$b);` : "",
    printSteps(steps, form),
  ];
  const divert = `if($registers[${WATCHING}]!==0)return $w${routine.id}(${signature});`;
  const locals = ["$p", ...slots.slice(FRAME_HEAD.length)];
  return `function(${signature}){${form === "fast" ? divert : ""}let ${locals};\n${pausable(lowered, code.join(""))}}`;
}

function resumed(lowered: Lowered): string {
  const locals = lowered.slots.map((slot, index) => `${slot}=$frame[${index}]`);
  const code = pausable(lowered, printSteps(lowered.steps, "resuming"));
  return `function($frame,$b){let ${locals},$at=$p;\n${code}}`;
}

function plain({ params, slots, prologue, steps }: Lowered): string {
  const locals = slots.slice(FRAME_HEAD.length);
  return `function(${["$e", ...params]}){let ${locals};\n${printSteps([...prologue, ...steps], "fast")}}`;
}

/** Declares `$f`, `$w` and `$r`, followed by the routine's id, for its three forms. */
export function printRoutine(lowered: Lowered, inSloppyProgram: boolean): string {
  const { id, mode, strict } = lowered.routine;
  // A function with a rest parameter may not have a directive of its own.
  const declare = (prefix: string, code: string): string =>
    `const $${prefix}${id}=${strict && inSloppyProgram ? `(()=>{"use strict";return ${code}})()` : code};\n`;
  if (mode === "plain") return declare("f", plain(lowered));
  return (
    declare("f", entered(lowered, "fast")) +
    declare("w", entered(lowered, "watching")) +
    declare("r", resumed(lowered))
  );
}
