import type { JSX } from "preact";
import { CopyLink } from "../../debugger/CopyLink.tsx";
import { writeLink } from "../../debugger/links.ts";
import { CONTROLS, type Control, PANELS, type Panel } from "../../debugger/parts.ts";
import type { Session } from "../../debugger/session.ts";
import { ProgramPicker } from "../../puzzles/ProgramPicker.tsx";
import { href } from "../../text/href.ts";
import { CodePicker } from "./CodePicker.tsx";
import type { Parts } from "./parts.ts";

const PANEL_NAMES: Record<Panel, string> = {
  board: "Board",
  cursor: "Move-order cursor",
  code: "Code",
  variables: "Variables",
  stack: "Call stack",
  tree: "Tree",
  solutions: "Solutions",
  output: "Output",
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

/** In pixels. On a smaller screen the iframe shrinks, and the debugger with it. */
export const SIZES = {
  "Wide page": { width: 1100, height: 640 },
  "Course page": { width: 720, height: 640 },
  Slide: { width: 960, height: 540 },
  "Narrow column": { width: 400, height: 640 },
};
export type Size = keyof typeof SIZES;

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
  size: Size;
  link(): string;
  onChange(parts: Parts): void;
  onSize(size: Size): void;
}

export function EmbedForm(props: Props): JSX.Element {
  const { session, parts, size, link, onChange, onSize } = props;
  const { width, height } = SIZES[size];
  const home = session.setup.params.code ? "playground" : "debugger";
  const source = link().replaceAll("&", "&amp;");
  const snippet = `<iframe src="${source}" title="Knightstep debugger" width="${width}" height="${height}" allow="fullscreen" style="border: 0; max-width: 100%"></iframe>`;

  return (
    <section class="embed-form" aria-labelledby="embed-title">
      <h2 id="embed-title">Put this on your own page</h2>
      <p>
        Choose what the debugger below shows, move it to the step that you want, and copy the HTML.{" "}
        <a href={`${href(`/${home}/`)}#${writeLink(session)}`}>Back to the {home}</a>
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
        <textarea readOnly rows={2} value={snippet} />
      </label>
      <div class="embed-actions">
        <CopyLink label="Copy snippet" link={() => snippet} />
        <ProgramPicker session={session} />
        <CodePicker session={session} />
        <select
          aria-label="Size"
          value={size}
          onChange={({ currentTarget }) => onSize(currentTarget.value as Size)}
        >
          {Object.entries(SIZES).map(([name, pixels]) => (
            <option key={name} value={name}>
              {name}, {pixels.width} × {pixels.height}
            </option>
          ))}
        </select>
      </div>
    </section>
  );
}
