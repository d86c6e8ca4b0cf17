import type { JSX, TargetedSubmitEvent } from "preact";
import type { Params } from "../../../debugger/puzzle.ts";

interface Props {
  stopAt: number;
  change(params: Params): void;
}

export function StopField({ stopAt, change }: Props): JSX.Element {
  function onSubmit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    change({ stop: String(new FormData(event.currentTarget).get("stop")) });
  }

  return (
    <form onSubmit={onSubmit}>
      <fieldset>
        <legend class="eyebrow">The Stop button</legend>
        <div class="stop-field">
          <label>
            Click it in call
            <input
              name="stop"
              inputMode="numeric"
              size={9}
              placeholder="never"
              defaultValue={stopAt ? String(stopAt) : ""}
            />
          </label>
          <button type="submit" class="button">
            Set
          </button>
        </div>
      </fieldset>
    </form>
  );
}
