import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CopyLink } from "../../debugger/CopyLink.tsx";
import { writeLink } from "../../debugger/links.ts";
import { CONTROLS, type Control, PANELS, type Panel } from "../../debugger/parts.ts";
import type { Session } from "../../debugger/session.ts";
import { ProgramPicker } from "../../puzzles/ProgramPicker.tsx";
import { href } from "../../text/href.ts";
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

/** In pixels. The debugger's height depends on its width, so the snippet fixes both. */
export const WIDTHS = { "Wide page": 1100, "Course page": 720, "Narrow column": 400 };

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
  stage: RefObject<HTMLElement | null>;
  width: number;
  link(): string;
  onChange(parts: Parts): void;
  onWidth(width: number): void;
}

export function EmbedForm(props: Props): JSX.Element {
  const { session, parts, stage, width, link, onChange, onWidth } = props;
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const preview = stage.current as HTMLElement;
    const observer = new ResizeObserver(() =>
      setHeight(Math.ceil(preview.getBoundingClientRect().height)),
    );
    observer.observe(preview);
    return () => observer.disconnect();
  }, []);
  const source = link().replaceAll("&", "&amp;");
  const snippet = `<iframe src="${source}" title="Knightstep debugger" width="${width}" height="${height}" style="border: 0; max-width: 100%"></iframe>`;

  return (
    <section class="embed-form" aria-labelledby="embed-title">
      <h2 id="embed-title">Put this on your own page</h2>
      <p>
        Choose what the debugger below shows, move it to the step that you want, and copy the HTML.{" "}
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
        <textarea readOnly rows={2} value={snippet} />
      </label>
      <div class="embed-actions">
        <CopyLink label="Copy snippet" link={() => snippet} />
        <ProgramPicker session={session} />
        <select
          aria-label="Width"
          value={width}
          onChange={({ currentTarget }) => onWidth(Number(currentTarget.value))}
        >
          {Object.entries(WIDTHS).map(([name, pixels]) => (
            <option key={name} value={pixels}>
              {name}, {pixels} px
            </option>
          ))}
        </select>
      </div>
    </section>
  );
}
