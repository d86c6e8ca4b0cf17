import type { JSX, TargetedSubmitEvent } from "preact";
import type { Params } from "../../debugger/puzzle.ts";
import "../kit/form.css";

interface Props {
  labels: Params;
  params: Params;
  onSet(params: Params): void;
}

/** A text field for each option. */
export function Fields({ labels, params, onSet }: Props): JSX.Element {
  function onSubmit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    onSet(Object.fromEntries(new FormData(event.currentTarget)) as Params);
  }

  return (
    <form class="puzzle-form" onSubmit={onSubmit}>
      <div class="puzzle-column">
        {Object.entries(labels).map(([key, label]) => (
          <label key={key} class="puzzle-field">
            {label}
            <input name={key} defaultValue={params[key]} autocapitalize="off" spellcheck={false} />
          </label>
        ))}
        <button type="submit" class="button">
          Set
        </button>
      </div>
    </form>
  );
}
