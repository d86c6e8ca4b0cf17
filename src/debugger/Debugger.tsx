import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Toolbar } from "./controls/Toolbar.tsx";
import { useVisibility } from "./controls/useVisibility.ts";
import { Enlarge, PanelHead } from "./layout/PanelHead.tsx";
import { planOf } from "./layout/plan.ts";
import { useTitle } from "./layout/useTitle.ts";
import { Views } from "./layout/Views.tsx";
import { onDemand } from "./onDemand.tsx";
import { Alerts } from "./panels/Alerts.tsx";
import { Counters } from "./panels/Counters.tsx";
import { CodePanel } from "./panels/code/CodePanel.tsx";
import { Narration } from "./panels/Narration.tsx";
import { Output } from "./panels/Output.tsx";
import { Picture, picturing } from "./panels/Picture.tsx";
import { Stack } from "./panels/stack/Stack.tsx";
import { Timeline } from "./panels/timeline/Timeline.tsx";
import { Tree } from "./panels/tree/Tree.tsx";
import { Variables } from "./panels/variables/Variables.tsx";
import { CONTROLS, type Control, PANELS, type Panel, type Predict } from "./parts.ts";
import type { Guesses } from "./practice/asking.ts";
import { Prediction } from "./practice/Prediction.tsx";
import type { Square } from "./puzzle.ts";
import type { Session } from "./session.ts";
import { useTwin } from "./useTwin.ts";
import "./panels/panels.css";
import "./layout/frame.css";
import "./layout/body.css";
import "./layout/body-phone.css";

const Solutions = onDemand(
  "The list of solutions",
  async () => (await import("./panels/solutions/Solutions.tsx")).Solutions,
);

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
  /** Drawn at the start of the toolbar. */
  lead?: ComponentChildren;
  /** Drawn in place of the program's name, such as a button that changes the program. */
  name?: ComponentChildren;
  /** More for the end of the toolbar. On a phone it moves into the menu. */
  extras?: ComponentChildren;
  /** Small links for the heading of the code panel, with the class `panel-link`. */
  codeExtras?: ComponentChildren;
  /** Whether a click on a square may change the options. By default, when there are settings. */
  movable?: boolean;
  /** `full` fills its container, `figure` sizes itself, and `side` is half of a comparison. */
  layout?: "full" | "figure" | "side";
}

export function Debugger(props: DebuggerProps): JSX.Element {
  const { session, variables } = useTwin(props.session);
  const { panels = PANELS, controls = CONTROLS, predict, layout = "figure" } = props;
  const { view, setup } = session;
  const root = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState({ view, frame: 0 });
  const [lit, onPoint] = useState<Square>();
  const [practising, setPractising] = useState(false);
  const [guesses, setGuesses] = useState<Guesses>();
  const focus = (): void => root.current?.focus({ preventScroll: true });
  const name = setup.name ?? setup.title;
  useVisibility(root, session);
  useTitle(layout === "full" && name);

  // A step can take away what has the focus, and the debugger's keys must go on working.
  const focused = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (focused && document.activeElement === document.body) focus();
  });

  const has = (panel: Panel): boolean => panels.includes(panel);
  const frame = chosen.view === view ? chosen.frame : 0;
  const onFrame = (index: number): void => setChosen({ view, frame: index });
  const needed = guesses?.square ? "board" : guesses?.line && "code";
  const plan = planOf(
    panels,
    setup,
    session.arrangement,
    !view.depth && view.output.total > 0,
    needed,
  );
  const source = plan.code || plan.variables;
  const views = plan.main || plan.state;
  const asking = !!predict || practising;
  const advanced = controls.includes("menu");
  const narration = has("sentence") && <Narration session={session} />;
  const drawn = [
    source && "source",
    views && "views",
    plan.stack && "stack",
    plan.broad && "broad",
  ];
  const asked = [
    ...panels.filter((id) => id !== "variables" || !setup.state),
    plan.state && "state",
    asking && "question",
  ];
  const shown = { frame, lit, onPoint, cursor: has("cursor") };
  // A command renders the debugger several times, and only one of them brings a new view.
  const [state, stack, values] = useMemo(
    () => [
      setup.state?.({ ...shown, ...picturing(session), onPick: onPoint }),
      <Stack {...{ session, frame, onFrame, lit, onPoint }} printed={plan.output === "stack"} />,
      <Variables {...{ setup, frame }} view={variables} />,
    ],
    [setup, view, frame, lit, session.arrangement, plan.output],
  );

  function togglePractice(): void {
    setPractising(!practising);
    focus();
  }

  function draw(id: string): ComponentChildren {
    const movable = props.movable ?? (advanced || controls.includes("settings"));
    switch (id) {
      case "board":
        return <Picture {...{ session, movable, ...shown }} onGuess={guesses?.square} />;
      case "state":
        return state;
      case "tree":
        return <Tree {...{ session, lit, onPoint }} />;
      case "solutions":
        return <Solutions session={session} />;
      case "output":
        return <Output output={view.output} />;
      case "variables":
        return values;
      default:
        return setup.tabs?.find((tab) => tab.id === id)?.draw(view);
    }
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
      <div class="debugger-parts" data-large={plan.large}>
        <Toolbar
          {...{ session, controls }}
          lead={props.lead}
          name={layout !== "side" && (props.name ?? name)}
          extras={props.extras}
          practice={{ on: practising, toggle: togglePractice }}
        />
        <Alerts session={session} problems={props.problems} />
        {props.headline && <div class="debugger-headline">{props.headline}</div>}
        <div
          class="debugger-body"
          data-drawn={drawn.filter(Boolean).join(" ")}
          data-asked={asked.filter(Boolean).join(" ")}
          style={`--lines:${Math.min(setup.listing.lines.length, 40)}`}
        >
          {source && (
            <div class="debugger-source">
              {plan.code && (
                <CodePanel
                  {...{ session, frame, advanced }}
                  extras={props.codeExtras}
                  guesses={guesses}
                />
              )}
              {plan.variables && (
                <div class="panel variables">
                  <PanelHead session={session} id="variables" title="Variables" />
                  {draw("variables")}
                </div>
              )}
            </div>
          )}
          {views && <Views {...{ session, plan, draw }} />}
          {plan.stack && stack}
          {asking ? (
            <div class="debugger-band">
              <Prediction
                {...{ session, predict, practising, panels }}
                onAsk={setGuesses}
                onLeave={togglePractice}
              >
                {narration}
              </Prediction>
            </div>
          ) : (
            narration && <div class="debugger-band">{narration}</div>
          )}
        </div>
        <div class="debugger-foot">
          {has("counters") && <Counters session={session} />}
          {has("timeline") && (
            <Timeline session={session}>
              <Enlarge session={session} id="timeline" title="Timeline" />
            </Timeline>
          )}
        </div>
      </div>
    </div>
  );
}
