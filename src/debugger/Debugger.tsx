import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { spellerOf } from "../languages/listing.ts";
import { Toolbar } from "./controls/Toolbar.tsx";
import { useVisibility } from "./controls/useVisibility.ts";
import { Alerts } from "./panels/Alerts.tsx";
import { Counters } from "./panels/Counters.tsx";
import { CodePanel } from "./panels/code/CodePanel.tsx";
import { wordsOf } from "./panels/code/wordsOf.ts";
import { Narration } from "./panels/Narration.tsx";
import { Output } from "./panels/Output.tsx";
import { Picture } from "./panels/Picture.tsx";
import { Side, tabsFor } from "./panels/Side.tsx";
import { Timeline } from "./panels/timeline/Timeline.tsx";
import { Variables } from "./panels/variables/Variables.tsx";
import { CONTROLS, type Control, PANELS, type Panel, type Predict } from "./parts.ts";
import type { Guesses } from "./practice/asking.ts";
import { Prediction } from "./practice/Prediction.tsx";
import type { Square } from "./puzzle.ts";
import type { Session } from "./session.ts";
import "./panels/panels.css";
import "./debugger.css";

/** The most lines that fit above the sentence in a window 800 pixels high. */
const SHORT_LISTING = 14;

export interface DebuggerProps {
  session: Session;
  panels?: readonly Panel[];
  controls?: readonly Control[];
  /** Asks this question at the step where the debugger starts. */
  predict?: Predict;
  /** What could not be used of the address. */
  problems?: string[];
  /** Shown above the run, such as the asserts that failed. */
  headline?: ComponentChildren;
  /** Drawn at the start of the toolbar, such as the program's name. */
  lead?: ComponentChildren;
  /** More for the end of the toolbar. */
  extras?: ComponentChildren;
  /** Small links for the heading of the code panel, with the class `panel-link`. */
  codeExtras?: ComponentChildren;
  /** Whether a click on a square may change the options. By default, when there are settings. */
  movable?: boolean;
  /** `full` fills its container's height; `figure` sizes itself. */
  layout?: "full" | "figure";
}

export function Debugger(props: DebuggerProps): JSX.Element {
  const { session, panels = PANELS, controls = CONTROLS, predict, layout = "figure" } = props;
  const { view, setup } = session;
  const root = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState({ view, frame: 0 });
  const [lit, onPoint] = useState<Square>();
  const [practising, setPractising] = useState(false);
  const [guesses, setGuesses] = useState<Guesses>();
  useVisibility(root, session);

  const has = (panel: Panel): boolean => panels.includes(panel);
  const frame = chosen.view === view ? chosen.frame : 0;
  const onFrame = (index: number): void => setChosen({ view, frame: index });
  const words = useMemo(() => wordsOf(setup.listing), [setup.listing]);
  const output = has("output") && (!!props.panels || setup.listing.prints) && (
    <Output output={view.output} />
  );
  const tabs = tabsFor(panels, setup);
  const source = has("code") || has("variables") || (output && !tabs.length);
  const columns = [source && "source", has("board") && "picture", tabs.length && "side"];
  const asking = !!predict || practising;
  const advanced = layout === "full" || controls.includes("menu");
  const narration = has("sentence") && <Narration session={session} />;

  function togglePractice(): void {
    setPractising(!practising);
    root.current?.focus({ preventScroll: true });
  }

  return (
    <div
      ref={root}
      class={`debugger debugger-${layout}`}
      data-debugger
      data-state={session.mode}
      data-step={view.step}
      tabIndex={-1}
    >
      <div
        class="debugger-parts"
        data-columns={columns.filter(Boolean).join(" ")}
        data-asking={asking}
        data-long={setup.listing.lines.length > SHORT_LISTING}
      >
        <Toolbar
          session={session}
          controls={controls}
          lead={props.lead}
          extras={props.extras}
          practice={{ on: practising, toggle: togglePractice }}
        />
        <Alerts session={session} problems={props.problems} />
        {props.headline}
        <div class="debugger-stage">
          {source && (
            <div class="debugger-source">
              {has("code") && (
                <CodePanel
                  {...{ session, frame, advanced }}
                  extras={props.codeExtras}
                  onGuess={guesses?.line}
                  quiet={!!guesses}
                />
              )}
              {has("variables") && (
                <Variables {...{ view, frame, words }} spell={spellerOf(setup.listing)} />
              )}
              {!tabs.length && output}
            </div>
          )}
          {has("board") && (
            <Picture
              {...{ session, frame, lit, onPoint }}
              cursor={has("cursor")}
              movable={props.movable ?? (advanced || controls.includes("settings"))}
              onGuess={guesses?.square}
            />
          )}
          {tabs.length > 0 && (
            <Side {...{ session, tabs, frame, onFrame, lit, onPoint }}>{output}</Side>
          )}
        </div>
        {asking ? (
          <div class="debugger-band debugger-question">
            <Prediction
              {...{ session, predict, practising }}
              onAsk={setGuesses}
              onLeave={togglePractice}
            >
              {narration}
            </Prediction>
          </div>
        ) : (
          narration && <div class="debugger-band">{narration}</div>
        )}
        {has("counters") && <Counters session={session} />}
        {has("timeline") && (
          <div class="debugger-timeline">
            <Timeline session={session} />
          </div>
        )}
      </div>
    </div>
  );
}
