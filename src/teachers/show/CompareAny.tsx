import type { JSX } from "preact";
import { ComparePage, type Programs } from "../../compare/ComparePage.tsx";
import type { Both, Opening } from "../../compare/usePair.ts";
import { CodePicker } from "./CodePicker.tsx";
import { connectToAny, openAnyLink } from "./programs.ts";

const PROGRAMS: Programs = {
  open: openAnyLink,
  connect: connectToAny,
  picker: (session) => <CodePicker session={session} />,
};

/** The comparison, with a built-in program or a reader's own on either side. */
export function CompareAny({ openings }: { openings: Both<Opening> }): JSX.Element {
  return <ComparePage openings={openings} programs={PROGRAMS} />;
}
