import type { ComponentChildren, JSX } from "preact";
import { useEffect, useErrorBoundary, useMemo, useRef } from "preact/hooks";
import type { PictureProps, Setup } from "../../debugger/puzzle.ts";
import { Picture } from "./Picture.tsx";
import { inputIn, type Origin, propsFor, setupFor } from "./puzzlePicture.ts";
import type { Subject } from "./subject.ts";

/** The picture of a built-in program that a reader has edited: its puzzle's own, while that fits. */
export function EditedPicture({
  origin,
  subject,
  ...props
}: PictureProps & { subject: Subject; origin: Origin }): JSX.Element {
  const { view } = props;
  // Kept, because in a deep stack the top level's variables are out of sight.
  const input = useRef<object>(undefined);
  input.current ??= origin.puzzle.configure(origin.params).run.input as object;
  input.current = inputIn(view, input.current);
  const setup = useMemo(
    () => setupFor(origin, input.current as object),
    [JSON.stringify(input.current)],
  );
  const own =
    setup &&
    propsFor(setup, subject, { ...props, view: view.outcome || !view.last ? view : view.last });
  const borrowed =
    own &&
    ((fallback: JSX.Element) => (
      <Guard step={view.step} fallback={fallback}>
        <Borrowed setup={setup} props={own} />
      </Guard>
    ));
  return <Picture {...{ ...props, subject, borrowed }} />;
}

function Borrowed({ setup, props }: { setup: Setup; props: PictureProps }): ComponentChildren {
  return setup.picture?.(props);
}

interface GuardProps {
  step: number;
  fallback: JSX.Element;
  children: JSX.Element;
}

/** An edit can leave a puzzle's picture with variables that it cannot draw. */
function Guard({ step, fallback, children }: GuardProps): JSX.Element {
  const [error, retry] = useErrorBoundary();
  useEffect(() => retry, [step]);
  return error ? fallback : children;
}
