import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Finding } from "../../runtime/explanation.ts";
import { count } from "../../text/numbers.ts";
import { SessionContext } from "./context.ts";
import "./findings.css";

export const FINDING_TITLES: Record<Finding["kind"], string> = {
  "missing-unmark": "A mark is not taken back",
  "not-copied": "An answer is stored without a copy",
  "shared-rows": "The rows are one list",
  "shared-counter": "Calls share a loop variable",
  "result-ignored": "A result is dropped",
  endless: "The recursion does not end",
  "off-board": "The search leaves the board",
  "repeated-work": "The same work is done again",
};

/** A finding's text, with the reader's code set as code. */
export function findingText({ text }: Finding): ComponentChildren {
  return text.split("`").map((part, index) => (index % 2 ? <code>{part}</code> : part));
}

export function ShowFinding({ finding: { step } }: { finding: Finding }): JSX.Element | null {
  const session = useContext(SessionContext);
  if (!session) return null;
  return (
    <button
      type="button"
      class="tool finding-go"
      onClick={() => session.send({ type: "travel", move: { to: "step", step } })}
    >
      Go to step {count(step)}
    </button>
  );
}

export function Findings({ findings }: { findings: Finding[] }): JSX.Element {
  return (
    <div class="findings">
      {findings.length === 0 && (
        <p>
          None of the usual mistakes showed in the part of the run that was watched: a missing
          unmark, an answer that is not copied, shared rows, a shared loop variable, a dropped
          result, a step off the board, endless recursion or repeated work.
        </p>
      )}
      {findings.map((finding) => (
        <article>
          <p>
            <b>{FINDING_TITLES[finding.kind]}.</b> {findingText(finding)}
          </p>
          <ShowFinding finding={finding} />
        </article>
      ))}
    </div>
  );
}
