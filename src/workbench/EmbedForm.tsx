import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CopyLink } from "../debugger/CopyLink.tsx";
import { writeLink } from "../debugger/links.ts";
import { CONTROLS, type Control, PANELS, type Panel } from "../debugger/parts.ts";
import type { Session } from "../debugger/session.ts";
import { ProgramPicker } from "../puzzles/ProgramPicker.tsx";
import { href } from "../site/href.ts";
import type { Parts } from "./parts.ts";

const PANEL_NAMES: Record<Exclude<Panel, "output">, string> = {
  board: "Board",
  cursor: "Move-order cursor",
  code: "Code",
  variables: "Variables",
  stack: "Call stack",
  tree: "Tree",
  solutions: "Solutions",
  sentence: "Sentence",
  counters: "Counters",
  timeline: "Timeline",
};

const CONTROL_NAMES: Record<Control, string> = {
  back: "Step back",
  step: "Step",
  over: "Step over",
  out: "Step out",
  move: "Next move",
  play: "Play",
  solution: "Run to solution",
  end: "Run to end",
  undo: "Undo",
  redo: "Redo",
  menu: "More commands",
  settings: "Options",
  restart: "Restart",
};

interface ChoicesProps<Name extends string> {
  legend: string;
  labels: Partial<Record<Name, string>>;
  chosen: readonly Name[];
  onChange(chosen: Name[]): void;
}

/** Check boxes of which at least one stays ticked. */
function Choices<Name extends string>({
  legend,
  labels,
  chosen,
  onChange,
}: ChoicesProps<Name>): JSX.Element {
  const names = Object.keys(labels) as Name[];
  const toggled = (name: Name): Name[] =>
    names.filter((one) => chosen.includes(one) !== (one === name));
  return (
    <fieldset>
      <legend class="eyebrow">{legend}</legend>
      {names.map((name) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={chosen.includes(name)}
            disabled={toggled(name).length === 0}
            onChange={() => onChange(toggled(name))}
          />
          {labels[name]}
        </label>
      ))}
    </fieldset>
  );
}

interface Props {
  session: Session;
  parts: Parts;
  /** The preview, whose height the iframe is given. */
  stage: RefObject<HTMLElement>;
  link(): string;
  onChange(parts: Parts): void;
}

export function EmbedForm({ session, parts, stage, link, onChange }: Props): JSX.Element {
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => setHeight(stage.current?.offsetHeight ?? 0));
  const source = link().replaceAll("&", "&amp;");
  const snippet = `<iframe src="${source}" title="Knightstep debugger" width="100%" height="${height}" style="border: 0"></iframe>`;

  return (
    <section class="embed-form" aria-labelledby="embed-title">
      <h2 id="embed-title">Put this on your own page</h2>
      <p>
        Move the debugger to the step that you want, choose what it shows, and copy the HTML. This
        form is left out inside an iframe.{" "}
        <a href={`${href("/debugger/")}#${writeLink(session)}`}>Back to the full debugger</a>
      </p>
      <Choices
        legend="Panels"
        labels={PANEL_NAMES}
        chosen={parts.panels ?? PANELS}
        onChange={(panels) => onChange({ ...parts, panels, problems: [] })}
      />
      <Choices
        legend="Buttons"
        labels={CONTROL_NAMES}
        chosen={parts.controls ?? CONTROLS}
        onChange={(controls) => onChange({ ...parts, controls, problems: [] })}
      />
      <label class="embed-snippet">
        <span class="eyebrow">Iframe snippet</span>
        <textarea readOnly rows={3} value={snippet} />
      </label>
      <div class="embed-actions">
        <CopyLink label="Copy snippet" link={() => snippet} />
        <ProgramPicker session={session} />
      </div>
    </section>
  );
}
