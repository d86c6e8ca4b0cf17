import type { ComponentChildren, JSX } from "preact";
import type { Arrangement } from "../arrangement.ts";
import type { Session } from "../session.ts";

export function arrange({ send, arrangement }: Session, changes: Arrangement): void {
  send({ type: "arrange", arrangement: { ...arrangement, ...changes } });
}

interface Props {
  session: Session;
  /** The panel's name in the address. */
  id: string;
  title: string;
}

export function Enlarge({ session, id, title }: Props): JSX.Element {
  const large = session.arrangement.large === id;
  return (
    <button
      type="button"
      class="panel-link panel-enlarge"
      aria-label={`Enlarge ${title.toLowerCase()}`}
      aria-pressed={large}
      title={large ? "Show every panel again" : "Enlarge"}
      onClick={() => arrange(session, { large: large ? undefined : id })}
    >
      <svg viewBox="-7 -7 14 14" aria-hidden="true">
        <path d={large ? "M6-1H1V-6M-6 1H-1V6" : "M1-5.5H5.5V-1M-1 5.5H-5.5V1"} />
      </svg>
      {large && "Show all"}
    </button>
  );
}

export function PanelHead(props: Props & { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="panel-head">
      <span class="panel-title">{props.title}</span>
      <Enlarge {...props} />
      {props.children}
    </div>
  );
}
