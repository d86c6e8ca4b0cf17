import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Debugger, type DebuggerProps } from "../debugger/Debugger.tsx";
import { CONTROLS } from "../debugger/parts.ts";
import type { Params, Setup } from "../debugger/puzzle.ts";
import { hasTag } from "../languages/listing.ts";
import { ShownChooser } from "../puzzles/explained/choosers.tsx";
import { SessionContext } from "../puzzles/explained/context.ts";
import { ending, failedAssertions } from "../puzzles/explained/ending.ts";
import { FINDING_TITLES, findingText, ShowFinding } from "../puzzles/explained/Findings.tsx";
import { usePartialResults } from "../puzzles/explained/reader/usePartialResults.ts";
import { taggable } from "../puzzles/explained/readerSetup.tsx";
import { subjectOf } from "../puzzles/explained/subject.ts";
import { plural } from "../text/numbers.ts";
import { NO_PARTS, partsIn, withChoices, withTag } from "./choices.ts";
import type { Opened } from "./open.ts";
import "./running.css";

const QUOTED_ASSERTIONS = 3;

interface Props extends DebuggerProps {
  opened: Opened;
  /** Begins the headline. */
  caption?: ComponentChildren;
}

/** The debugger on a reader's code, with its findings above it and its inferences open to change. */
export function ExplainedDebugger({ opened, session, caption, ...rest }: Props): JSX.Element {
  const { send, breakpoints, furthest } = session;
  const { explanation } = opened;
  const subject = useMemo(() => subjectOf(session.setup.listing, explanation), [session.setup]);
  const view = usePartialResults(subject, session);
  const [latest] = useState({ step: 0, seen: 0, breakpoints });
  Object.assign(latest, { step: view.step, seen: furthest.step, breakpoints });

  const setup = useMemo((): Setup => {
    const { params, tree } = session.setup;
    const choose = (change: Params): void =>
      send({ type: "open", setup: withChoices(opened, { ...params, ...change }), ...latest });
    const shown = params.nodes ? partsIn(params) : explanation.shown;
    return {
      ...session.setup,
      aside: taggable(session.setup, opened, (line, tag) =>
        choose({ tags: withTag(params, line, tag) }),
      ),
      tree: {
        ...tree,
        control: () => (
          <ShownChooser
            {...{ subject, shown }}
            onChange={(parts) => choose({ nodes: parts.join() || NO_PARTS })}
          />
        ),
      },
    };
  }, [session.setup]);

  const hasMoves = explanation.search.length > 0 || hasTag(setup.listing, "mark");
  const controls = (rest.controls ?? CONTROLS).filter(
    (name) =>
      (name !== "move" || hasMoves) && (name !== "solution" || hasTag(setup.listing, "solution")),
  );
  const failed = failedAssertions(view);
  const [finding] = explanation.findings;
  const notices = (
    <>
      {failed.length > 0 && (
        <p class="running-failed" role="alert">
          <b>{plural(failed.length, ["assertion", "assertions"])} failed</b>
          {failed.some(Boolean) &&
            `: ${failed.filter(Boolean).slice(0, QUOTED_ASSERTIONS).join("; ")}`}
        </p>
      )}
      {finding && (
        <div class="running-finding">
          <p>
            <b>{FINDING_TITLES[finding.kind]}.</b> <span>{findingText(finding)}</span>
          </p>
          <ShowFinding finding={finding} />
        </div>
      )}
    </>
  );
  const hasHeadline = caption || finding || failed.length > 0;

  return (
    <SessionContext.Provider value={session}>
      {view.outcome && view.outcome.kind !== "returned" && (
        // The sentence under the picture says the same.
        <p class="visually-hidden" role="alert">
          {ending(subject, view, view.outcome)}
        </p>
      )}
      <Debugger
        {...rest}
        session={{ ...session, setup, view }}
        controls={controls}
        headline={hasHeadline && [caption, notices]}
      />
    </SessionContext.Provider>
  );
}
