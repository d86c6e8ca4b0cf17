import type { JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { callText } from "../../debugger/panels/callText.ts";
import { spellerOf } from "../../languages/listing.ts";
import type { View } from "../../runtime/moment.ts";
import { count } from "../../text/numbers.ts";
import { type Change, changes, scopeOf } from "./changes.ts";
import { SessionContext } from "./context.ts";

const SHOWN = 3;

/**
 * What a call leaves changed as it returns, which is where a missing unmark shows. Step out lands
 * one step after the return, so that step shows it too.
 */
export function LeftChanged({ view }: { view: View }): JSX.Element {
  const { ask, setup } = useContext(SessionContext);
  const spell = spellerOf(setup.listing);
  const [found, setFound] = useState<{ step: number; left: Change[] }>();
  const leaving = [view, view.previous].find((moment) => moment?.returning && moment.depth > 1);
  const step = view.previous && leaving?.step;

  useEffect(() => {
    if (!leaving || step === undefined) return;
    const abort = new AbortController();
    ask<"peek">({ topic: "peek", from: step, move: { to: "call-start" } }, abort.signal).then(
      (start) => setFound({ step, left: changes(scopeOf(start, 1), scopeOf(leaving, 1), spell) }),
      // A fault is the debugger's to show, and an abort means that the reader has moved on.
      () => undefined,
    );
    return () => abort.abort();
  }, [step]);

  const left = found?.step === step ? found?.left : undefined;
  return (
    <section
      class="left-changed"
      aria-label="Left changed"
      data-changed={left && left.length > 0}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls in a small window
      tabIndex={0}
    >
      {!leaving && <p>When a call returns, what it left changed shows here.</p>}
      {leaving && left && (
        <p>
          <code>{callText(leaving.stack[0], spell)}</code>
          {left.length === 0 ? " left everything as it found it." : " left these changes behind:"}
        </p>
      )}
      {left && left.length > 0 && (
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
