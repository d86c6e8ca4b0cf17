import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { hasTag } from "../../../languages/listing.ts";
import { count } from "../../../text/numbers.ts";
import { readNumber } from "../../../text/readNumber.ts";
import { focusFirst } from "../../controls/keys.ts";
import type { Session } from "../../session.ts";
import "./go-to.css";

interface Props {
  session: Session;
  onDone?(): void;
}

interface FieldProps extends Props {
  kind: "step" | "solution";
}

/** One labelled box and its button. */
export function GoToField({ session, kind, onDone }: FieldProps): JSX.Element {
  const id = useId();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const { furthest } = session;
  const [least, most] = kind === "step" ? [0, furthest.step] : [1, furthest.counters.solutions];
  const limit = count(most);

  function submit(event: Event): void {
    event.preventDefault();
    const number = readNumber(text, kind, least);
    if (typeof number === "string") {
      setProblem(number);
    } else if (furthest.complete && number > most) {
      setProblem(
        most < least ? "This search has no solutions." : `The last ${kind} is number ${limit}.`,
      );
    } else {
      setProblem("");
      const move = kind === "step" ? { to: kind, step: number } : { to: kind, nth: number };
      session.send({ type: "travel", move });
      onDone?.();
    }
  }

  return (
    <form class="go-to-field" onSubmit={submit}>
      <label for={id}>{kind === "step" ? "Step number" : "Solution number"}</label>
      <input
        id={id}
        inputMode="numeric"
        autocomplete="off"
        placeholder={furthest.complete && most >= least ? `${least} to ${limit}` : undefined}
        value={text}
        aria-invalid={problem !== ""}
        aria-describedby={problem ? `${id}-problem` : undefined}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button" aria-label={`Go to ${kind}`}>
        Go
      </button>
      {problem && (
        <p id={`${id}-problem`} role="alert" class="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

export function GoToForm(props: Props): JSX.Element {
  const solves = hasTag(props.session.setup.listing, "solution");
  return (
    <div class="go-to" ref={focusFirst}>
      <GoToField {...props} kind="step" />
      {solves && <GoToField {...props} kind="solution" />}
    </div>
  );
}
