import type { JSX } from "preact";
import { CopyLink } from "../debugger/CopyLink.tsx";
import { alter } from "../debugger/controls/actions.ts";
import type { Puzzle } from "../debugger/puzzle.ts";
import type { Session } from "../debugger/session.ts";
import { useAddress } from "../debugger/useAddress.ts";
import { openLink } from "../puzzles/openLink.ts";
import { ProgramPicker } from "../puzzles/ProgramPicker.tsx";
import { WithPuzzles } from "../puzzles/WithPuzzles.tsx";
import { Comparison } from "./Comparison.tsx";
import type { Both } from "./usePair.ts";
import { type Opening, usePair } from "./usePair.ts";

interface Props {
  openings: Both<Opening>;
}

function choosers(session: Session): JSX.Element {
  return (
    <>
      {session.setup.settings?.((params) => alter(session, params))}
      <ProgramPicker session={session} />
    </>
  );
}

function Live({ openings, puzzles }: Props & { puzzles: Puzzle[] }): JSX.Element {
  const pair = usePair(openings, puzzles);
  const { ready, problems, link } = useAddress(
    { "left.": pair.sides[0], "right.": pair.sides[1] },
    { open: openLink },
  );
  return (
    <>
      {problems.length > 0 && (
        <p class="alert" role="alert">
          {problems.join(" ")}
        </p>
      )}
      <Comparison
        {...{ pair, choosers }}
        waiting={!ready}
        extras={
          <CopyLink link={link} help="Copy an address that opens both searches at these steps." />
        }
      />
    </>
  );
}

export function ComparePage({ openings }: Props): JSX.Element {
  return (
    <WithPuzzles ids={openings.map(({ program }) => program)}>
      {(puzzles) => <Live {...{ openings, puzzles }} />}
    </WithPuzzles>
  );
}
