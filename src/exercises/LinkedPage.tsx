import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { href } from "../text/href.ts";
import { ExercisePage } from "./ExercisePage.tsx";
import { FileButton } from "./FileButton.tsx";
import { textIn } from "./schema.ts";
import { forStudents, keysOf } from "./sharing.ts";
import { Task } from "./Task.tsx";
import { useExerciseLanguage } from "./useExerciseLanguage.ts";
import { useLinked } from "./useLinked.ts";

/** An exercise that a teacher wrote, from the address or from a file. */
export function LinkedPage(): JSX.Element {
  const { ready, key, exercise, problem, openFile } = useLinked({ select: forStudents });
  const language = useExerciseLanguage(exercise);
  useEffect(() => {
    if (exercise) document.title = `${exercise.title} · Knightstep`;
  }, [exercise]);

  if (!exercise) {
    return (
      <div class="prose exercise-opening" aria-busy={!ready}>
        <h1>Open an exercise</h1>
        {problem && (
          <p class="alert" role="alert">
            {problem}
          </p>
        )}
        <p>Follow the link that your teacher gave you, or open their file here.</p>
        <p>
          <FileButton label="Open file" onFile={openFile} />
        </p>
        <p>
          The course has <a href={href("/exercises/")}>exercises of its own</a>, and anyone can{" "}
          <a href={href("/teachers/exercise/")}>set one</a>.
        </p>
      </div>
    );
  }
  return (
    <ExercisePage key={key} keys={keysOf(exercise)} exercise={exercise}>
      <div class="prose">
        <p class="eyebrow">
          <a href={href("/exercises/")}>Exercises</a> · From a link
        </p>
        <h1>{exercise.title}</h1>
        <Task markdown={textIn(exercise.task, language.id)} />
        <p class="exercise-origin">
          This exercise came from a link or a file, and is not part of the course. Its code runs
          only when you ask, in a sandbox.
          {Object.keys(exercise.code).length === 1 && ` It is set in ${language.name} only.`}
        </p>
      </div>
    </ExercisePage>
  );
}
