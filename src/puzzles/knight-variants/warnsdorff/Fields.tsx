import type { JSX } from "preact";
import type { Params } from "../../../debugger/puzzle.ts";

interface Props {
  params: Params;
  change(params: Params): void;
}

const SWITCHES = [
  { key: "backtrack", on: "on", off: "off", label: "Backtrack when stuck" },
  { key: "ties", on: "outward", off: "order", label: "Break ties away from the centre" },
  { key: "tours", on: "closed", off: "all", label: "Closed tours only" },
];

export function Fields({ params, change }: Props): JSX.Element {
  return (
    <fieldset>
      <legend class="eyebrow">Warnsdorff’s rule</legend>
      {SWITCHES.map(({ key, on, off, label }) => (
        <div>
          <label>
            {label}
            <input
              type="checkbox"
              checked={params[key] === on}
              onChange={(event) => change({ [key]: event.currentTarget.checked ? on : off })}
            />
          </label>
        </div>
      ))}
    </fieldset>
  );
}
