import type { TreeRules } from "../../debugger/panels/tree/rules.ts";
import type { Setup } from "../../debugger/puzzle.ts";
import { rowsOf } from "../../explain/grids.ts";
import { brief, isContainer, isWhole, itemsOf, valueAt } from "../../explain/values.ts";
import { hasTag, type Listing } from "../../languages/listing.ts";
import { type Explanation, guideOf } from "../../runtime/explanation.ts";
import type { View } from "../../runtime/moment.ts";
import type { Run } from "../../runtime/protocol.ts";
import { choicesOf } from "./cursor.ts";
import { Findings } from "./Findings.tsx";
import { squareIn } from "./grids.ts";
import { answerText, callLabel, nodeLabel } from "./labels.ts";
import { noteOf } from "./line.ts";
import { narrate } from "./narrate.ts";
import { Picture } from "./Picture.tsx";
import { State } from "./state/State.tsx";
import { type Detail, type Subject, searchScope, subjectOf } from "./subject.ts";

export interface Explained {
  title: string;
  listing: Listing;
  explanation: Explanation;
  run: Run;
  detail?: Detail;
}

export const TAG_WORDS: Record<string, string> = {
  mark: "○ mark",
  unmark: "unmark",
  solution: "◆ solution",
};

export function treeOf(subject: Subject, shown = subject.shown): TreeRules {
  if (subject.search.length === 0) return {};
  return {
    functions: subject.search,
    label: (branch, parent) => nodeLabel(subject, shown, branch, parent),
  };
}

/** A solution as a value, from the view just after it was found. */
function solutionText(subject: Subject, view: View): string | undefined {
  const { answers, shown, board, spell } = subject;
  const scope = searchScope(subject, view);
  const stored = answers
    .map((place) => valueAt(scope, place))
    .find((value) => itemsOf(value)?.length);
  if (stored && isWhole(stored)) return answerText(subject, itemsOf(stored)?.at(-1), 90);
  const { previous = view } = view;
  if (previous.stack[0]?.stop.yields) return answerText(subject, previous.returning?.value, 90);
  const found = searchScope(subject, previous);
  const partial = shown[0] === undefined ? undefined : valueAt(found, shown[0]);
  if (isContainer(partial) || typeof partial === "string") return answerText(subject, partial, 90);
  const rows =
    board && subject.state.includes(board) ? rowsOf(valueAt(found, board), true) : undefined;
  if (rows)
    return rows
      .map((row) =>
        row.map((cell) => (typeof cell === "boolean" ? (cell ? "✓" : "·") : brief(cell))).join(" "),
      )
      .join(" / ");
  if (view.output.total > previous.output.total) return view.output.lines.at(-1);
  const result = previous.returning?.value;
  return isContainer(result)
    ? spell(result, 90)
    : previous.stack[0] && callLabel(subject, previous, 0);
}

function withTags(listing: Listing, { tags }: Explanation): Listing {
  const byLine = new Map(tags.map(({ line, tag }) => [line, tag === "success" ? "solution" : tag]));
  return {
    ...listing,
    lines: listing.lines.map((line, index) => ({
      ...line,
      tag: byLine.get(index + 1) ?? line.tag,
    })),
  };
}

/** The debugger's view of any program, drawn from what watching it has shown. */
export function explainedSetup({
  title,
  listing: plain,
  explanation,
  run,
  detail,
}: Explained): Setup {
  const listing = withTags(plain, explanation);
  const subject = subjectOf(listing, explanation, detail);
  const { search, findings } = explanation;
  const [marks, solves] = [hasTag(listing, "mark"), hasTag(listing, "solution")];
  return {
    run: { ...run, guide: guideOf(explanation) },
    listing,
    params: {},
    problems: [],
    title,
    board: {
      squareOf: (frame) =>
        search.includes(frame.name) ? squareIn(subject, frame.variables) : undefined,
    },
    tree: treeOf(subject),
    totals: {
      solution: ["solution", "solutions"],
      endsOnResult: true,
      counters: {
        calls: "Calls",
        ...(marks && { marks: "Marks" }),
        // With no solutions named, the way back from each would count as a dead end.
        ...(marks && solves && { deadEnds: "Dead ends" }),
        ...(solves && { solutions: "Solutions" }),
      },
    },
    picture: explanation.board ? (props) => <Picture {...props} subject={subject} /> : undefined,
    state: (props) => <State {...props} subject={subject} />,
    tabs:
      findings.length > 0
        ? [
            {
              id: "findings",
              title: "Findings",
              count: findings.length,
              draw: () => <Findings findings={findings} />,
            },
          ]
        : [],
    aside(line) {
      const { tag = "" } = listing.lines[line - 1];
      return (
        Object.hasOwn(TAG_WORDS, tag) && (
          <span class="line-tag" data-tag={tag}>
            {TAG_WORDS[tag]}
          </span>
        )
      );
    },
    frameLabel: (view, frame) => callLabel(subject, view, frame),
    solutionText: solves ? (view) => solutionText(subject, view) : undefined,
    narrate: (view) => narrate(subject, view),
    note: (view, frame) => noteOf(subject, view, frame),
    choices: (view, frame) => choicesOf(subject, view, frame),
    chips: true,
  };
}
