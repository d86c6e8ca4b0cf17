import type { JSX } from "preact";
import { FileButton } from "../../exercises/FileButton.tsx";
import { exerciseKey } from "../../exercises/sharing.ts";
import type { Linked } from "../../exercises/useLinked.ts";
import { type BuiltIn, ExercisePicker } from "../ExercisePicker.tsx";

/** Which exercise to mark against: one of the course's, a teacher's file, or a link. */
export function Choice({ builtIn, linked }: { builtIn: BuiltIn; linked: Linked }): JSX.Element {
  const slug = linked.key?.toLowerCase() ?? "";
  const isBuiltIn = Object.hasOwn(builtIn, slug);

  function go(key: string): void {
    location.hash = `exercise=${key}`;
  }

  function follow(input: HTMLInputElement): void {
    const link = input.value.trim();
    if (!link) return;
    input.value = "";
    go(exerciseKey(link) ?? /([^/]*)\/?$/.exec(link.replace(/[?#].*/, ""))?.[1] ?? link);
  }

  return (
    <>
      <ExercisePicker
        label="Exercise"
        builtIn={builtIn}
        value={isBuiltIn ? slug : ""}
        none={linked.exercise && !isBuiltIn ? linked.exercise.title : "Choose an exercise…"}
        onPick={go}
      />
      <FileButton label="Open teacher’s file" onFile={linked.openFile} />
      <input
        aria-label="Link to an exercise"
        placeholder="Or paste its link"
        size={16}
        onPaste={({ currentTarget }) => setTimeout(() => follow(currentTarget))}
        onChange={({ currentTarget }) => follow(currentTarget)}
      />
    </>
  );
}
