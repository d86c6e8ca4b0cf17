import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { onDemand } from "../onDemand.tsx";
import { CONTROLS, type Control } from "../parts.ts";
import type { Session } from "../session.ts";
import type { Page } from "./actions.ts";
import {
  type Action,
  alter,
  BACKWARDS,
  BUTTONS,
  FORWARDS,
  isIdle,
  PAGES,
  PAUSE,
  STOP,
} from "./actions.ts";
import { Help } from "./Help.tsx";
import { useKeys } from "./keys.ts";
import type { Practice } from "./Menu.tsx";
import { Popover } from "./Popover.tsx";
import { Present } from "./Present.tsx";
import { Sheet } from "./Sheet.tsx";
import { useLongRun } from "./useLongRun.ts";
import "./icons.css";
import "./toolbar.css";
import "./toolbar-phone.css";

const Speed = onDemand("The choice of speed", async () => (await import("./Speed.tsx")).Speed);

const Menu = onDemand("The menu", async () => (await import("./Menu.tsx")).Menu);

interface Props {
  session: Session;
  controls?: readonly Control[];
  lead?: ComponentChildren;
  /** Without one the toolbar is part of something larger, which Present is left to. */
  name?: ComponentChildren;
  extras?: ComponentChildren;
  practice?: Practice;
}

export function Toolbar(props: Props): JSX.Element {
  const { session, controls = CONTROLS, lead, name, extras, practice } = props;
  const { mode, pending, setup, send } = session;
  const bar = useRef<HTMLDivElement>(null);
  const more = useRef<HTMLButtonElement>(null);
  const [page, setPage] = useState<Page>();
  const longRun = useLongRun(session);
  const has = (control: Control): boolean => controls.includes(control);
  const main = has("step") ? "step" : "move";
  const playing = mode === "playing";
  const buttons = { ...BUTTONS, play: playing ? PAUSE : BUTTONS.play };

  function perform(action: Action): void {
    // During a move the view is about to change, so it cannot say what would do nothing.
    if (pending || !isIdle(action, session)) send(action.command);
  }

  useKeys(bar, (key) => {
    const action = [
      ...Object.entries(buttons).flatMap(([id, button]) => (has(id as Control) ? button : [])),
      ...(has("menu") ? [...FORWARDS, ...BACKWARDS] : []),
      ...(playing || pending ? [STOP] : []),
    ].find(({ keys }) => keys.split(" ").includes(key));
    if (action) perform(action);
    else if (!has("menu")) return false;
    else if (key === "G") setPage("go-to");
    else if (key === "?") setPage("keys");
    else if (key === "Q" && practice) practice.toggle();
    else return false;
    return true;
  });

  function draw(kind: string, action: Action): JSX.Element {
    return (
      <button
        type="button"
        class={kind === main ? "tool tool-main" : "tool"}
        data-tool={kind}
        data-help={action.help}
        aria-keyshortcuts={action.keys}
        aria-disabled={isIdle(action, session)}
        onClick={() => perform(action)}
      >
        <span>{action.name}</span>
      </button>
    );
  }

  const button = (id: keyof typeof BUTTONS): ComponentChildren => has(id) && draw(id, BUTTONS[id]);

  const size = controls.length > 8 ? "many" : controls.length > 4 ? "some" : "few";
  return (
    <div
      class="toolbar"
      ref={bar}
      hidden={!name && !controls.length}
      data-size={size}
      data-menu={has("menu")}
    >
      {name && (
        <div class="toolbar-title">
          {lead}
          <div class="toolbar-name">{typeof name === "string" ? <span>{name}</span> : name}</div>
          {has("settings") && setup.settings?.((params) => alter(session, params))}
        </div>
      )}
      <div class="toolbar-commands">
        {button("back")}
        {button("step")}
        {button("over")}
        {button("out")}
        {button("move")}
        {has("play") && (
          <div class="toolbar-play">
            {playing ? draw("pause", PAUSE) : longRun ? draw("stop", STOP) : button("play")}
            <Popover name="Speed" label="" help="Choose how fast Play goes.">
              {() => <Speed session={session} />}
            </Popover>
          </div>
        )}
        {button("solution")}
        {button("end")}
        {button("undo")}
        {button("redo")}
        {button("restart")}
        {has("menu") && (
          <button
            ref={more}
            type="button"
            class="tool"
            data-tool="menu"
            data-help="Run backwards, go to a step, practise, export, or list the keys."
            aria-haspopup="dialog"
            aria-expanded={!!page}
          >
            <span>More commands</span>
          </button>
        )}
        {!has("play") && controls.length > 0 && longRun && draw("stop", STOP)}
      </div>
      {has("menu") && (
        <Sheet
          name={PAGES[page ?? "commands"]}
          anchor={more}
          open={!!page}
          page={page}
          onToggle={(open) => setPage((now) => (open ? (now ?? "commands") : undefined))}
        >
          {page && (
            <Menu
              {...{ session, page, practice, perform, controls, extras, bar }}
              onPage={setPage}
            />
          )}
        </Sheet>
      )}
      {name && (
        <div class="toolbar-end">
          <Present session={session} usual={has("step") || !has("move") ? "step" : "move"} />
          <div class="toolbar-extras">{extras}</div>
        </div>
      )}
      <Help within={bar} />
    </div>
  );
}
