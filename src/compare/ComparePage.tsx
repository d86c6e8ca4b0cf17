import type { JSX } from "preact";
import { CopyLink } from "../debugger/CopyLink.tsx";
import { alter } from "../debugger/controls/actions.ts";
import type { Puzzle } from "../debugger/puzzle.ts";
import type { Session } from "../debugger/session.ts";
import { useAddress } from "../debugger/useAddress.ts";
import type { openLink } from "../puzzles/openLink.ts";
import { ProgramPicker } from "../puzzles/ProgramPicker.tsx";
import { WithPuzzles } from "../puzzles/WithPuzzles.tsx";
import type { Connect } from "../runtime/client.ts";
import { href } from "../text/href.ts";
import { Comparison } from "./Comparison.tsx";
import type { Both } from "./usePair.ts";
import { type Opening, usePair } from "./usePair.ts";

/** Where a side's program comes from: the built-in ones, and any others that the page knows. */
export interface Programs {
  open: typeof openLink;
  connect: Connect;
  /** A control for choosing one of the others. */
  picker(session: Session): JSX.Element;
}

interface Props {
  openings: Both<Opening>;
  programs: Programs;
}

function Live({ openings, programs, puzzles }: Props & { puzzles: Puzzle[] }): JSX.Element {
  const pair = usePair(openings, puzzles, programs.connect);
  const choosers = (session: Session): JSX.Element => (
    <>
      {session.setup.settings?.((params) => alter(session, params))}
      <ProgramPicker session={session} />
      {programs.picker(session)}
    </>
  );
  const { ready, failed, problems, link } = useAddress(
    { "left.": pair.sides[0], "right.": pair.sides[1] },
    { open: programs.open },
  );
  return (
    <>
      {problems.length > 0 && (
        <p class="alert" role="alert">
          {problems.join(" ")} {failed && <a href={href("/compare/")}>Start afresh</a>}
        </p>
      )}
      {!failed && (
        <Comparison
          {...{ pair, choosers }}
          waiting={!ready}
          extras={
            <CopyLink link={link} help="Copy an address that opens both searches at these steps." />
          }
        />
      )}
    </>
  );
}

export function ComparePage({ openings, programs }: Props): JSX.Element {
  return (
    <WithPuzzles ids={openings.map(({ program }) => program)}>
      {(puzzles) => <Live {...{ openings, programs, puzzles }} />}
    </WithPuzzles>
  );
}
