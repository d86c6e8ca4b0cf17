import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Uncalled } from "../languages/language.ts";

interface Props {
  uncalled: Uncalled;
  /** With no call, the code runs as it is. */
  onAnswer(call?: string): void;
}

export function CallPrompt({ uncalled: { callee, params }, onAnswer }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.setSelectionRange(callee.length + 1, callee.length + 1);
  }, [callee]);

  function submit(event: Event): void {
    event.preventDefault();
    onAnswer(field.current?.value.replace(/[\s;]+$/, "").trim());
  }

  return (
    <form class="notice call-prompt" onSubmit={submit}>
      <p id="call-prompt-why">
        This code defines <code>{callee + params}</code> but never calls it. Fill in the arguments
        to try.
      </p>
      <input
        ref={field}
        key={callee}
        aria-label="Call"
        aria-describedby="call-prompt-why"
        defaultValue={`${callee}()`}
        required
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
      />
      <button type="submit" class="tool tool-main">
        Add the call
      </button>
      <button type="button" class="tool" onClick={() => onAnswer()}>
        Run without it
      </button>
    </form>
  );
}
