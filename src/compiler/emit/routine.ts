/** Every function that can pause is written out from the same steps: fast, watching and resuming. */
import { DEPTH_LIMIT, WATCHING } from "../../runtime/engine/compiled.ts";
import { FRAME_HEAD } from "../lower/body.ts";
import type { Lowered } from "../lower/functions.ts";
import type { Step } from "../lower/steps.ts";
import { FastForm } from "./fast.ts";
import { printSteps, resumable } from "./forms.ts";

function pausable({ slots }: Lowered, code: string, onLeaving = ""): string {
  return `$pause:try{\n${code}\n}catch($x){$threw($x,$p,$b);}\n${onLeaving}$save([${slots}]);`;
}

function signature({ params }: Lowered): string[] {
  return ["$e", "$this", "$d", "$b", ...params];
}

function entered(lowered: Lowered, divert: boolean, code: string): string {
  const { routine, slots } = lowered;
  const watch = `if($registers[${WATCHING}]!==0)return $w${routine.id}(${signature(lowered)});`;
  const locals = ["$p", ...slots.slice(FRAME_HEAD.length)];
  return `function(${signature(lowered)}){${divert ? watch : ""}let ${locals};\n${code}}`;
}

function fromEntry({ routine, prologue, steps }: Lowered): Step[] {
  if (routine.mode !== "stepped") return [...prologue, ...steps];
  return ["$d++;", ...prologue, `if($d>$registers[${DEPTH_LIMIT}])$b=$deeper($d,$b);`, ...steps];
}

function stopByStop(lowered: Lowered, form: "exact" | "watching"): string {
  const stepped = lowered.routine.mode === "stepped";
  const code = `${stepped ? "$totals[0]++;" : ""}${printSteps(fromEntry(lowered), form)}`;
  return entered(lowered, stepped && form === "exact", pausable(lowered, code));
}

function fast(lowered: Lowered, follows: number[]): string {
  const code = new FastForm(follows).print(fromEntry(lowered));
  return entered(lowered, true, `let $n;${pausable(lowered, code, "$tails[$n]++;")}`);
}

function resumed(lowered: Lowered): string {
  const locals = lowered.slots.map((slot, index) => `${slot}=$frame[${index}]`);
  const code = pausable(lowered, printSteps(resumable(lowered.steps), "resuming"));
  return `function($frame,$b){let ${locals},$at=$p;\n${code}}`;
}

function plain({ params, slots, prologue, steps }: Lowered): string {
  const locals = slots.slice(FRAME_HEAD.length);
  return `function(${["$e", ...params]}){let ${locals};\n${printSteps([...prologue, ...steps], "exact")}}`;
}

/**
 * Declares `$f`, `$w` and `$r`, followed by the routine's id, for its three forms. Without
 * `follows`, which the fast form fills in, `$f` counts each stop as it passes it.
 */
export function printRoutine(
  lowered: Lowered,
  inSloppyProgram: boolean,
  follows: number[] | undefined,
): string {
  const { id, mode, strict } = lowered.routine;
  // A function with a rest parameter may not have a directive of its own.
  const declare = (prefix: string, code: string): string =>
    `const $${prefix}${id}=${strict && inSloppyProgram ? `(()=>{"use strict";return ${code}})()` : code};\n`;
  if (mode === "plain") return declare("f", plain(lowered));
  const stepped = mode === "stepped";
  return (
    declare("f", stepped && follows ? fast(lowered, follows) : stopByStop(lowered, "exact")) +
    declare("w", stepped ? stopByStop(lowered, "watching") : `$f${id}`) +
    declare("r", resumed(lowered))
  );
}
