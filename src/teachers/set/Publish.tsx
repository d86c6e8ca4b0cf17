import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { CopyLink } from "../../debugger/CopyLink.tsx";
import { download } from "../../debugger/controls/export.ts";
import type { Exercise } from "../../exercises/schema.ts";
import { forStudents, linkTo, writeExercise } from "../../exercises/sharing.ts";
import { storedName } from "../../exercises/stored.ts";
import { count, plural } from "../../text/numbers.ts";
import type { Outcome } from "./settle.ts";

/** Mail and course systems begin to cut links short at about this length. */
const LONG_LINK = 8000;

function Ready({ exercise }: { exercise: Exercise }): JSX.Element {
  const json = writeExercise(exercise);
  const students = useMemo(() => forStudents(exercise), [json]);
  const [links, setLinks] = useState<{ json: string; student: string; marking: string }>();
  useEffect(() => {
    Promise.all([
      linkTo("/exercises/open/", students),
      linkTo("/teachers/marking/", exercise),
    ]).then(([student, marking]) => setLinks({ json, student, marking }));
  }, [json]);
  if (links?.json !== json) return <p>Making the link…</p>;

  const kept = exercise.checks.length - students.checks.length;
  const save = (kind: string, content: string): void =>
    download(storedName(exercise.title, kind), "application/json", content);
  return (
    <>
      <p>
        Students get the task, the starter, the hints and{" "}
        {plural(students.checks.length, ["check", "checks"])}
        {kept > 0 && `, but not the ${kept > 1 ? kept : "one"} kept back`}.
      </p>
      <label class="set-field">
        <span>Student’s link</span>
        <input readOnly value={links.student} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {links.student.length > LONG_LINK && (
        <p>At {count(links.student.length)} characters it may get cut short. The file is safer.</p>
      )}
      <div class="set-row">
        <CopyLink link={() => links.student} help="Copy the student’s link." />
        <a class="tool" href={links.student} target="_blank" rel="noopener">
          Preview
        </a>
        <button
          type="button"
          class="tool"
          onClick={() => save("exercise", writeExercise(students))}
        >
          Save student’s file
        </button>
      </div>
      <h2 class="eyebrow">For you</h2>
      <p>Your own file holds everything. Keep it, to mark with and to edit again.</p>
      <div class="set-row">
        <button type="button" class="tool" onClick={() => save("teacher", json)}>
          Save teacher’s file
        </button>
        <a class="tool" href={links.marking}>
          Mark hand-ins
        </a>
      </div>
    </>
  );
}

export function Publish({ outcome: { exercise, missing } }: { outcome: Outcome }): JSX.Element {
  return (
    <section class="sidebar-section set-publish">
      <h2 class="eyebrow">For students</h2>
      {exercise && <Ready exercise={exercise} />}
      {!exercise && <p>{missing.length ? "To get the link:" : "Running your solution…"}</p>}
      {missing.length > 0 && (
        <ol aria-label="Still to do">
          {missing.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ol>
      )}
    </section>
  );
}
