import type { JSX } from "preact";
import type { Control } from "../parts.ts";
import { type Action, BACKWARDS, BUTTONS, FORWARDS, STOP } from "./actions.ts";
import { Keys } from "./Help.tsx";

type Row = Pick<Action, "name" | "keys">;

const PANEL_KEYS: Row[] = [
  { name: "Walk the board, code, stack or tree", keys: "← ↑ ↓ →" },
  { name: "Choose a square, line or call", keys: "Enter" },
  { name: "Step along the timeline", keys: "← →" },
  { name: "Leap along the timeline", keys: "PgUp PgDn" },
  { name: "Zoom the timeline", keys: "+ − 0" },
  { name: "Pan the timeline", keys: "< >" },
  { name: "Open or fold a branch of the tree", keys: "Space" },
  { name: "Close this", keys: "Escape" },
];

interface Props {
  controls: readonly Control[];
  practice: boolean;
}

export function KeyList({ controls, practice }: Props): JSX.Element {
  const shown = Object.entries(BUTTONS).filter(([id]) => controls.includes(id as Control));
  const groups: Record<string, Row[]> = {
    Toolbar: [...shown.map(([, action]) => action), STOP],
    Menu: [
      ...FORWARDS,
      ...BACKWARDS,
      { name: "Go to step or solution", keys: "G" },
      ...(practice ? [{ name: "Practice mode", keys: "Q" }] : []),
      { name: "List of keys", keys: "?" },
    ],
    Panels: PANEL_KEYS,
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll
    <div class="menu menu-keys" tabIndex={0}>
      {Object.entries(groups).map(([title, rows]) => (
        <div key={title}>
          <p class="sheet-title">{title}</p>
          <dl>
            {rows.map(({ name, keys }) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  <Keys keys={keys} />
                </dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </div>
  );
}
