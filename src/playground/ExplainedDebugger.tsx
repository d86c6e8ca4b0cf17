import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Debugger, type DebuggerProps } from "../debugger/Debugger.tsx";
import { CONTROLS } from "../debugger/parts.ts";
import { hasTag } from "../languages/listing.ts";
import type { LineTag } from "../puzzles/explained/choosers.tsx";
import { SessionContext } from "../puzzles/explained/context.ts";
import { ending, failedAssertions } from "../puzzles/explained/ending.ts";
import { FINDING_TITLES, findingText, ShowFinding } from "../puzzles/explained/Findings.tsx";
import { choosableTree, readerSetup, taggable } from "../puzzles/explained/readerSetup.tsx";
import { subjectOf } from "../puzzles/explained/subject.ts";
import type { Explanation } from "../runtime/explanation.ts";
import type { ProgramInfo } from "../runtime/program.ts";
import { plural } from "../text/numbers.ts";
import type { Opened } from "./open.ts";
import "./running.css";

const QUOTED_ASSERTIONS = 3;

/** The explanation with the reader's word on what a line does. In `if (c) act();` that is the last stop. */
function retagged(
  explanation: Explanation,
  { stops }: ProgramInfo,
  line: number,
  tag?: LineTag,
): Explanation {
  const others = explanation.tags.filter((one) => one.line !== line);
  const own = stops.flatMap((one, stop) => (one.line === line ? stop : []));
  const stop = explanation.tags.find((one) => one.line === line)?.stop ?? own.slice(0, 2).at(-1);
  return {
    ...explanation,
    tags: tag && stop !== undefined ? [...others, { stop, line, tag }] : others,
  };
}

interface Props extends DebuggerProps {
  opened: Opened;
  /** Begins the headline. */
  caption?: ComponentChildren;
}

/** The debugger on a reader's code, with its findings above it and its inferences open to change. */
export function ExplainedDebugger({ opened, session, caption, ...rest }: Props): JSX.Element {
  const { view, send, breakpoints, furthest } = session;
  const { explanation, info } = opened;
  const [shown, setShown] = useState(explanation.shown);
  const { run } = session.setup;

  // The run holds the tags, so Undo takes back a change to them.
  const [tagged, subject] = useMemo(() => {
    const tags = Object.entries(run.guide?.tags ?? {}).map(([stop, tag]) => ({
      stop: Number(stop),
      line: info.stops[Number(stop)].line,
      tag,
    }));
    return [{ ...explanation, tags }, subjectOf(session.setup.listing, explanation)] as const;
  }, [run]);
  const [latest] = useState({ step: 0, seen: 0, breakpoints });
  Object.assign(latest, { step: view.step, seen: furthest.step, breakpoints });

  const setup = useMemo(() => {
    function onTag(line: number, tag?: LineTag): void {
      const changed = retagged(tagged, info, line, tag);
      send({
        type: "open",
        setup: readerSetup({ ...opened, run, explanation: changed }),
        ...latest,
      });
    }
    const aside = taggable(session.setup, opened, onTag);
    return { ...session.setup, aside, tree: choosableTree(subject, shown, setShown) };
  }, [session.setup, shown]);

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
        session={{ ...session, setup }}
        controls={controls}
        headline={hasHeadline && [caption, notices]}
      />
    </SessionContext.Provider>
  );
}
