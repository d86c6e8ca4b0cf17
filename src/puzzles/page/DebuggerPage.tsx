import type { JSX } from "preact";
import { CopyLink } from "../../debugger/CopyLink.tsx";
import { Debugger } from "../../debugger/Debugger.tsx";
import { EditLink } from "../../debugger/EditLink.tsx";
import { DEFAULT_PROGRAM, writeLink } from "../../debugger/links.ts";
import type { Puzzle } from "../../debugger/puzzle.ts";
import type { View } from "../../runtime/moment.ts";
import { href } from "../../text/href.ts";
import { ProgramPicker } from "../ProgramPicker.tsx";
import { WithPuzzles } from "../WithPuzzles.tsx";
import { useLinkedSession } from "./useLinkedSession.ts";

function Live({ puzzle, view }: { puzzle: Puzzle; view: View }): JSX.Element {
  const [session, address] = useLinkedSession(puzzle, view);
  return (
    <Debugger
      problems={address.problems}
      session={session}
      layout="full"
      name={<ProgramPicker session={session} />}
      extras={<CopyLink link={address.link} />}
      codeExtras={
        <>
          <EditLink setup={session.setup} class="panel-link" />
          <a class="panel-link" href={`${href("/embed/")}#${writeLink(session)}`}>
            Embed
          </a>
        </>
      }
    />
  );
}

/** The full debugger, on any built-in program. */
export function DebuggerPage({ view }: { view: View }): JSX.Element {
  return (
    <WithPuzzles ids={[DEFAULT_PROGRAM]}>
      {([puzzle]) => <Live puzzle={puzzle as Puzzle} view={view} />}
    </WithPuzzles>
  );
}
