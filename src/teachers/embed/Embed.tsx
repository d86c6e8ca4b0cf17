import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Debugger } from "../../debugger/Debugger.tsx";
import { DEFAULT_PROGRAM } from "../../debugger/links.ts";
import type { Puzzle } from "../../debugger/puzzle.ts";
import { useLinkedSession } from "../../puzzles/page/useLinkedSession.ts";
import { WithPuzzles } from "../../puzzles/WithPuzzles.tsx";
import type { View } from "../../runtime/moment.ts";
import { EmbedForm, WIDTHS } from "./EmbedForm.tsx";
import { type Parts, readParts, writeParts } from "./parts.ts";
import "./embed.css";

function Live({ puzzle, view }: { puzzle: Puzzle; view: View }): JSX.Element {
  const [parts, setParts] = useState<Parts>({ problems: [] });
  const [framed, setFramed] = useState(true);
  const [width, setWidth] = useState(WIDTHS["Wide page"]);
  const [session, address] = useLinkedSession(puzzle, view, {
    extra: writeParts(parts),
    isHome: () => window.top !== window,
  });
  const stage = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const follow = (): void => setParts(readParts(location.hash));
    follow();
    setFramed(window.top !== window);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  return (
    <>
      {!framed && (
        <EmbedForm
          {...{ session, parts, stage, width }}
          link={address.link}
          onChange={setParts}
          onWidth={setWidth}
        />
      )}
      <div ref={stage} class="embed-stage" style={framed ? undefined : { maxWidth: `${width}px` }}>
        <Debugger
          problems={[...address.problems, ...parts.problems]}
          session={session}
          layout="figure"
          panels={parts.panels}
          controls={parts.controls}
        />
      </div>
    </>
  );
}

/** The debugger alone, for an iframe. Opened by itself, it also offers the iframe's HTML. */
export function Embed({ view }: { view: View }): JSX.Element {
  return (
    <WithPuzzles ids={[DEFAULT_PROGRAM]}>
      {([puzzle]) => <Live puzzle={puzzle as Puzzle} view={view} />}
    </WithPuzzles>
  );
}
