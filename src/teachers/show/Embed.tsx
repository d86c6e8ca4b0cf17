import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Debugger, type DebuggerProps } from "../../debugger/Debugger.tsx";
import { DEFAULT_PROGRAM } from "../../debugger/links.ts";
import type { Puzzle } from "../../debugger/puzzle.ts";
import { useAddress } from "../../debugger/useAddress.ts";
import { useSession } from "../../debugger/useSession.ts";
import { WithPuzzles } from "../../puzzles/WithPuzzles.tsx";
import type { View } from "../../runtime/moment.ts";
import { EmbedForm, SIZES, type Size } from "./EmbedForm.tsx";
import { type Parts, readParts, writeParts } from "./parts.ts";
import { connectToAny, openAnyLink, ownProgram } from "./programs.ts";
import "./embed.css";

function Live({ puzzle, view }: { puzzle: Puzzle; view: View }): JSX.Element {
  const [parts, setParts] = useState<Parts>({ problems: [] });
  const [framed, setFramed] = useState(true);
  const [size, setSize] = useState<Size>("Wide page");
  const [setup] = useState(() => puzzle.configure({}));
  const session = useSession({ setup, view, connect: connectToAny });
  const own = ownProgram(session.setup.run);
  const address = useAddress(
    { "": session },
    { open: openAnyLink, extra: writeParts(parts), isHome: () => window.top !== window },
  );
  // Until then the session holds the page's own first frame, which is not what was asked for.
  const [arrived, setArrived] = useState(false);
  if (!arrived && address.ready && session.mode !== "loading") setArrived(true);

  useEffect(() => {
    const follow = (): void => setParts(readParts(location.hash));
    follow();
    setFramed(window.top !== window);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  if (address.failed) {
    return (
      <p class="alert embed-stage" role="alert">
        {address.problems}
      </p>
    );
  }
  const { width, height } = SIZES[size];
  const shown: DebuggerProps = {
    problems: [...address.problems, ...parts.problems],
    session: address.ready ? session : { ...session, mode: "loading" },
    layout: "full",
    panels: parts.panels,
    controls: parts.controls,
    movable: parts.controls?.includes("settings") ?? true,
  };
  return (
    <>
      {!framed && (
        <EmbedForm
          {...{ session, parts, size }}
          link={address.link}
          onChange={setParts}
          onSize={setSize}
        />
      )}
      <div
        class="embed-stage embed-frame"
        aria-busy={!arrived}
        style={framed ? undefined : { maxWidth: `${width}px`, height: `${height}px` }}
      >
        {own ? <own.Debugger key={own} opened={own.opened} {...shown} /> : <Debugger {...shown} />}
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
