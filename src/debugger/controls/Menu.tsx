import type { AriaAttributes, ComponentChildren, JSX, RefObject } from "preact";
import { useState } from "preact/hooks";
import { GoToForm } from "../panels/timeline/GoToForm.tsx";
import type { Control } from "../parts.ts";
import type { Session } from "../session.ts";
import { type Action, BACKWARDS, BUTTONS, FORWARDS, isIdle, type Page } from "./actions.ts";
import { download, standaloneSvg } from "./export.ts";
import { Keys } from "./Help.tsx";
import { KeyList } from "./KeyList.tsx";
import { focusFirst, rove } from "./keys.ts";
import { Speed } from "./Speed.tsx";
import "./menu.css";

export interface Practice {
  on: boolean;
  toggle(): void;
}

interface Props {
  session: Session;
  page: Page;
  controls: readonly Control[];
  practice?: Practice;
  extras?: ComponentChildren;
  bar: RefObject<HTMLElement | null>;
  perform(action: Action): void;
  onPage(page: Page | undefined): void;
}

export function Menu(props: Props): JSX.Element {
  const { session, page, controls, practice, extras, bar, perform, onPage } = props;
  const { setup, view } = session;
  const close = (): void => onPage(undefined);
  // What the toolbar has no room for is offered here.
  const [dropped] = useState(() => {
    const isDropped = (selector: string): boolean =>
      bar.current?.querySelector(selector)?.checkVisibility() === false;
    return {
      buttons: Object.entries(BUTTONS).filter(([id]) => isDropped(`[data-tool="${id}"]`)),
      speed: isDropped(".toolbar-play > .tool-opens"),
      extras: isDropped(".toolbar-extras"),
    };
  });
  if (page === "speed") return <Speed session={session} />;
  if (page === "go-to") return <GoToForm session={session} onDone={close} />;
  if (page === "keys") return <KeyList controls={controls} practice={!!practice} />;

  function item(
    name: string,
    keys: string | undefined,
    act: () => void,
    state?: AriaAttributes,
  ): JSX.Element {
    return (
      <button
        type="button"
        class="sheet-item"
        aria-keyshortcuts={keys}
        onClick={() => {
          close();
          act();
        }}
        {...state}
      >
        {name}
        <span aria-hidden="true">
          <Keys keys={keys} />
        </span>
      </button>
    );
  }

  const command = (action: Action): JSX.Element =>
    item(action.name, action.keys, () => perform(action), {
      "aria-disabled": isIdle(action, session),
    });
  const board = bar.current
    ?.closest("[data-debugger]")
    ?.querySelector<SVGSVGElement>('svg[role="grid"]');
  const file = `${setup.run.program}-step-${view.step}`;
  const text = setup.board.text?.(view);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys are those of its buttons
    <div class="menu" onKeyDown={rove} ref={focusFirst}>
      {dropped.buttons.length > 0 && (
        <div class="menu-dropped">
          {dropped.buttons.map(([, action]) => command(action))}
          {dropped.speed && item("Speed", undefined, () => onPage("speed"))}
        </div>
      )}
      {dropped.extras && extras && <div class="menu-extras">{extras}</div>}
      <div>
        <p class="sheet-title">Forwards</p>
        {FORWARDS.map(command)}
        {item("Go to step or solution", "G", () => onPage("go-to"))}
        <p class="sheet-title">Learn</p>
        {practice && item("Practice mode", "Q", practice.toggle, { "aria-pressed": practice.on })}
        {item("List of keys", "?", () => onPage("keys"))}
      </div>
      <div>
        <p class="sheet-title">Backwards</p>
        {BACKWARDS.map(command)}
        {(board || text) && <p class="sheet-title">Export</p>}
        {board &&
          item("Export board as SVG", undefined, () =>
            download(`${file}.svg`, "image/svg+xml", standaloneSvg(board)),
          )}
        {text &&
          item(`Export ${setup.totals.solution[0]} as text`, undefined, () =>
            download(`${file}.txt`, "text/plain", `${text.trimEnd()}\n`),
          )}
      </div>
    </div>
  );
}
