import type { JSX } from "preact";
import { rove } from "../../controls/keys.ts";
import type { PictureProps } from "../../puzzle.ts";
import type { Session } from "../../session.ts";
import { plural } from "../numbers.ts";
import { sameSquare } from "../squares.ts";
import { callText } from "../values.ts";
import "../meanings.css";
import "./stack.css";

export interface StackProps extends Pick<PictureProps, "frame" | "lit" | "onPoint"> {
  session: Session;
  onFrame(frame: number): void;
}

export function Stack({ session, frame, lit, onFrame, onPoint }: StackProps): JSX.Element {
  const { view, setup } = session;
  const hidden = view.depth - view.stack.length;
  const leave = (): void => onPoint(undefined);
  return (
    <div class="stack">
      <ol aria-label="Call stack" onKeyDown={rove} onPointerLeave={leave} onFocusOut={leave}>
        {view.stack.map((call, index) => {
          const square = setup.squareOf?.(call);
          const choices = setup.choices?.(view, index) ?? [];
          const point = (): void => onPoint(square);
          return (
            // Not keyed by depth: the row that has the focus must outlive its call.
            <li key={index}>
              <button
                type="button"
                class={sameSquare(square, lit) ? "stack-lit" : undefined}
                aria-current={index === frame}
                tabIndex={index === frame ? 0 : -1}
                onClick={() => onFrame(index)}
                onPointerEnter={point}
                onFocus={point}
              >
                <code>{callText(call)}</code>
                {choices.length ? (
                  <span
                    class="stack-cursor"
                    role="img"
                    aria-label={choices.map(({ label, state }) => `${label} ${state}`).join(", ")}
                  >
                    {choices.map(({ label, state }) => (
                      <span class="shape" data-meaning={state} title={`${label}: ${state}`} />
                    ))}
                  </span>
                ) : (
                  !setup.choices && <small>line {call.stop.line}</small>
                )}
              </button>
            </li>
          );
        })}
      </ol>
      {hidden > 0 && <p>and {plural(hidden, ["more call", "more calls"])} beneath</p>}
      {!view.depth && <p>Empty: every call has returned.</p>}
    </div>
  );
}
