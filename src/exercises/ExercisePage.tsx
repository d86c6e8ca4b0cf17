import type { JSX } from "preact";
import { useExerciseLanguage } from "./useExerciseLanguage.ts";
import { Workbench, type WorkbenchProps } from "./Workbench.tsx";

/** Each language has its own drafts and results, so a change of language starts the page afresh. */
export function ExercisePage(props: Omit<WorkbenchProps, "language">): JSX.Element {
  const language = useExerciseLanguage(props.exercise);
  return <Workbench key={language.id} {...props} language={language} />;
}
