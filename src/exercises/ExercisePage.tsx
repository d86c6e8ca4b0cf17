import type { JSX } from "preact";
import { ExerciseEditor, type ExerciseEditorProps } from "./ExerciseEditor.tsx";
import { useExerciseLanguage } from "./useExerciseLanguage.ts";

/** Each language has its own drafts and results, so a change of language starts the page afresh. */
export function ExercisePage(props: Omit<ExerciseEditorProps, "language">): JSX.Element {
  const language = useExerciseLanguage(props.exercise);
  return <ExerciseEditor key={language.id} {...props} language={language} />;
}
