import type { JSX } from "preact";
import { ForeignCode } from "../languages/foreign.ts";
import { LANGUAGES } from "../languages/languages.ts";
import type { Code } from "./code.ts";
import { nearestTo } from "./nearest.ts";
import type { Debugging } from "./useDebugging.ts";

interface Props {
  debugging: Debugging;
  code?: Code;
  onRetry(): void;
  onOpen(code: Code): void;
}

/** Why the code cannot run, and the way forward where there is one. */
export function Problem({ debugging, code, onRetry, onOpen }: Props): JSX.Element | null {
  const { problem, cause, report } = debugging;
  if (!problem) return null;
  const nearest = code && cause instanceof ForeignCode && nearestTo(code);
  return (
    <div class="alert offer">
      <p role="alert">
        {problem}
        {nearest && ` The nearest example is our ${nearest.name}. Your code stays in your drafts.`}
      </p>
      {nearest &&
        Object.values(LANGUAGES).map(({ id, name }) => (
          <button
            key={id}
            type="button"
            class="tool"
            onClick={() => nearest.open(id).then(onOpen, report)}
          >
            Open it in {name}
          </button>
        ))}
      {cause && "canRetry" in cause && (
        <button type="button" class="tool" onClick={onRetry}>
          Try again
        </button>
      )}
    </div>
  );
}
