import type { JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { isContainer, isWhole } from "../../explain/values.ts";
import { assigns } from "../../languages/lines.ts";
import type { Moment, View } from "../../runtime/moment.ts";
import { entriesOf, type Value, type Variables } from "../../runtime/value.ts";
import { count } from "../../text/numbers.ts";
import { changes, type Told } from "./changes.ts";
import { SessionContext } from "./context.ts";
import { callLabel } from "./labels.ts";
import { isSearch, type Subject } from "./subject.ts";

const SHOWN = 3;

/** The call's outer variables, and the arguments that it can change in place. */
function reachOf({ lines }: Subject, { stack: [{ params, variables }], outer }: Moment): Variables {
  const held = [...params, "this"].filter(
    (name) =>
      isContainer(variables[name]) &&
      !lines.some((code) => /^\s+\w+ *=/.test(code) && assigns(code, name)),
  );
  const free = Object.entries(outer).filter(([name]) => !Object.hasOwn(variables, name));
  return Object.fromEntries([...held.map((name) => [name, variables[name]]), ...free]);
}

const isAllSeen = (value: Value): boolean =>
  isWhole(value) && entriesOf(value).every(([, item]) => isAllSeen(item));

/**
 * What a call leaves changed as it returns, which is where a missing unmark shows. Step out lands
 * one step after the return, so that step shows it too.
 */
export function LeftChanged({
  subject,
  view,
}: {
  subject: Subject;
  view: View;
}): JSX.Element | null {
  const session = useContext(SessionContext);
  const [found, setFound] = useState<{
    step: number;
    call: string;
    left: Told[];
    kept?: string;
    sure: boolean;
  }>();
  const leaving = [view, view.previous].find(
    (moment) => moment?.returning && moment.depth > 1 && moment.stack[0].call === undefined,
  );
  const step = view.previous && leaving?.step;

  useEffect(() => {
    if (!leaving || step === undefined) return;
    const abort = new AbortController();
    session
      ?.ask<"peek">({ topic: "peek", from: step, move: { to: "call-start" } }, abort.signal)
      .then(
        (start) => {
          const [before, after] = [reachOf(subject, start), reachOf(subject, leaving)];
          const { params, variables } = start.stack[0];
          // A call whose only stop is its return has done its work before its first step.
          const sure =
            isSearch(subject, start.stack[0]) &&
            start.step < step &&
            Object.values(after).every(isAllSeen) &&
            params.every((name) => name in after || !isContainer(variables[name]));
          // Answers and memos are meant to outlast a call.
          const all = changes(before, after, subject.spell);
          const keeperOf = ({ path }: Told): string | undefined =>
            [...subject.answers, ...subject.memos].find((place) =>
              `${path}[`.startsWith(`${place}[`),
            );
          setFound({
            step,
            call: callLabel(subject, start, 0),
            left: all.filter((one) => !keeperOf(one)),
            kept: [...new Set(all.flatMap((one) => keeperOf(one) ?? []))].join(" and "),
            sure,
          });
        },
        // A fault is the debugger's to show, and an abort means that the reader has moved on.
        () => undefined,
      );
    return () => abort.abort();
  }, [step]);

  if (!session) return null;
  const {
    call,
    left = [],
    kept,
    sure,
  } = found && found.step === step ? found : { call: "", sure: false };
  return (
    <section class="left-changed" aria-label="Left changed" data-changed={left.length > 0}>
      {(left.length > 0 || sure) && (
        <p>
          <code>{call}</code>
          {left.length > 0 ? (
            " left behind:"
          ) : kept ? (
            <>
              {" "}
              changed only <code>{kept}</code>.
            </>
          ) : (
            " left everything as it found it."
          )}
        </p>
      )}
      {left.length > 0 && (
        <ul>
          {left.slice(0, SHOWN).map(({ path, what }, index) => (
            <li>
              <code>{path}</code> {what}
              {index === SHOWN - 1 &&
                left.length > SHOWN &&
                `, and ${count(left.length - SHOWN)} more`}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
