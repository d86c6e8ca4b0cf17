import { BUDGET, DEPTH_LIMIT, ENTRY, NO_TAIL, WATCHING } from "../../engine/compiled.ts";
import { FRAME_HEAD } from "../lower/body.ts";
import type { Lowered } from "../lower/functions.ts";
import type { Instruction } from "../lower/instructions.ts";
import { isGenerator } from "../syntax.ts";
import { type Form, printInstructions, resumable, type Shortcut } from "./forms.ts";
import { RunPrinter } from "./runs.ts";

function pausable({ slots }: Lowered, code: string, onLeaving = ""): string {
  return `$pause:try{\n${code}\n}catch($x){$threw($x,$p);}\n${onLeaving}$save([${slots}],$b);`;
}

function fromEntry({ routine, prologue, instructions }: Lowered): Instruction[] {
  if (routine.mode !== "stepped") return [...prologue, ...instructions];
  return [
    "$d++;",
    ...prologue,
    `if($d>$registers[${DEPTH_LIMIT}])$b=$deeper($d,$b);`,
    ...instructions,
  ];
}

function stopByStop(lowered: Lowered, form: Form): string {
  const count = lowered.routine.mode === "stepped" ? "$totals[0]++;" : "";
  return pausable(lowered, count + printInstructions(fromEntry(lowered), form));
}

function runByRun(lowered: Lowered, form: Form, follows: number[]): string {
  const code = new RunPrinter(form, follows, ENTRY).print(fromEntry(lowered));
  return `let $n;${pausable(lowered, code, "$tails[$n]++;")}`;
}

function entered(lowered: Lowered, form: Form, follows?: number[]): string {
  const { routine, params, slots } = lowered;
  const signature = ["$e", "$this", "$d", "$b", ...params];
  const diverts = form === "fast" && routine.mode === "stepped";
  const divert = `if($registers[${WATCHING}]!==0)return $w${routine.id}(${signature});`;
  const locals = ["$p", ...slots.slice(FRAME_HEAD.length)];
  const code = follows ? runByRun(lowered, form, follows) : stopByStop(lowered, form);
  return `function(${signature}){${diverts ? divert : ""}let ${locals};\n${code}}`;
}

/** With less budget than this, a loop would only come straight back. */
const SHORTCUT_BUDGET = 32;

/** A loop that has once been paused would otherwise go stop by stop for as long as it lasts. */
function loopByRuns(follows: number[]): Shortcut {
  return (body) => {
    const loop = new RunPrinter("fast", follows, NO_TAIL).print([
      { kind: "loop", label: "$quick", body },
    ]);
    return `if($at===0&&$b>${SHORTCUT_BUDGET}&&$registers[${WATCHING}]===0){let $n;try{${loop}}finally{$tails[$n]++;}}\n`;
  };
}

function resumed(lowered: Lowered, shortcut?: Shortcut): string {
  const locals = lowered.slots.map((slot, index) => `${slot}=$frame[${index}]`);
  const code = pausable(
    lowered,
    printInstructions(resumable(lowered.instructions), "resuming", true, shortcut),
  );
  if (!isGenerator(lowered.routine.node))
    return `function($frame,$b){let ${locals},$at=$p;\n${code}}`;
  const kept = lowered.slots.map(
    (slot, index) =>
      `$frame[${index}]=${slot.startsWith("$t") ? `$live>${index}?${slot}:undefined` : slot};`,
  );
  return `function($frame,$b){let ${locals},$at=$p,$y,$live;\n$yield:{${code}return;}
$registers[${BUDGET}]=$b;${kept.join("")}return $suspend($frame,$y);}`;
}

/** A call of a generator function only binds its parameters. The rest is all in the resuming form. */
function starting({ params, slots, prologue }: Lowered): string {
  const locals = ["$p", ...slots.slice(FRAME_HEAD.length)];
  return `function(${["$e", "$this", "$d", "$b", ...params]}){let ${locals};\n${printInstructions(prologue, "fast")}}`;
}

function plain({ params, slots, prologue, instructions }: Lowered): string {
  const locals = slots.slice(FRAME_HEAD.length);
  return `function(${["$e", ...params]}){let ${locals};\n${printInstructions([...prologue, ...instructions], "fast")}}`;
}

/**
 * Declares `$f`, `$w` and `$r`, followed by the routine's id, for its three forms. Without
 * `follows`, which is filled in here, every form counts each stop as it passes it.
 */
export function printRoutine(
  lowered: Lowered,
  { sloppy, listing, follows }: { sloppy: boolean; listing: boolean; follows?: number[] },
): string {
  const { id, mode, strict } = lowered.routine;
  // A function with a rest parameter may not have a directive of its own.
  const declare = (prefix: string, code: string): string =>
    `const $${prefix}${id}=${strict && sloppy ? `(()=>{"use strict";return ${code}})()` : code};\n`;
  if (mode === "plain") return declare("f", plain(lowered));
  // A listing's loops are short, and its size counts.
  const resuming = declare(
    "r",
    resumed(lowered, follows && !listing ? loopByRuns(follows) : undefined),
  );
  if (isGenerator(lowered.routine.node)) {
    return declare("f", starting(lowered)) + declare("w", `$f${id}`) + resuming;
  }
  const stepped = mode === "stepped";
  return (
    declare("f", entered(lowered, "fast", stepped ? follows : undefined)) +
    declare("w", stepped ? entered(lowered, "watching", follows) : `$f${id}`) +
    resuming
  );
}
