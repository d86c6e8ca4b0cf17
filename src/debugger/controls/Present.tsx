import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Stride } from "../../runtime/move.ts";
import type { Session } from "../session.ts";
import { travel } from "./actions.ts";
import { hostOf } from "./keys.ts";
import "./present.css";

const STRIDES: Partial<Record<Stride, string>> = {
  step: "By steps",
  over: "Over calls",
  move: "By moves",
  solution: "By solutions",
};

/** What clickers send. */
const FORWARDS = ["PageDown", "ArrowRight", "ArrowDown", " "];
const BACKWARDS = ["PageUp", "ArrowLeft", "ArrowUp"];

/** Gives an element the whole screen, and returns the function that takes it back. */
function fillScreen(host: HTMLElement): () => void {
  const { scrollY } = window;
  const others: HTMLElement[] = [];
  for (let part = host; part !== document.body; part = part.parentElement as HTMLElement) {
    const siblings = [...(part.parentElement as HTMLElement).children] as HTMLElement[];
    others.push(...siblings.filter((other) => other !== part && !other.inert));
  }
  function show(on: boolean): void {
    host.toggleAttribute("data-presenting", on);
    document.documentElement.classList.toggle("presenting", on);
    for (const other of others) other.inert = on;
  }
  show(true);
  host.focus({ preventScroll: true });
  // A frame or a phone may refuse, and then the window is enough.
  document.documentElement.requestFullscreen?.().catch(() => undefined);
  return () => {
    show(false);
    const back = (): void => scrollTo(0, scrollY);
    back();
    if (document.fullscreenElement) document.exitFullscreen().then(back);
  };
}

interface Props {
  session: Session;
  /** The stride until the teacher chooses one. */
  usual: Stride;
}

/** The lecture view of the debugger or comparison round it. */
export function Present({ session: { send }, usual }: Props): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const [on, setOn] = useState(false);
  const [by, setBy] = useState(usual);
  const host = (): HTMLElement => hostOf(button.current as HTMLElement);

  useEffect(() => (on ? fillScreen(host()) : undefined), [on]);
  useEffect(() => {
    if (!on) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    // Someone who tabs to a control needs its own keys. A click must not take the clicker's away.
    let tabbed = false;
    function press(event: KeyboardEvent): void {
      const { key, target } = event;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if ((target as Element).closest("input, textarea, :popover-open")) return;
      if (key === "Escape") {
        event.preventDefault();
        setOn(false);
      }
      tabbed = key === "Tab" || (tabbed && !key.startsWith("Page"));
      if (tabbed || ![...FORWARDS, ...BACKWARDS].includes(key)) return;
      event.preventDefault();
      event.stopPropagation();
      host().focus({ preventScroll: true });
      send(travel({ by, back: BACKWARDS.includes(key) || (key === " " && event.shiftKey) }));
    }
    addEventListener("keydown", press, options);
    addEventListener("pointerdown", () => (tabbed = false), options);
    addEventListener("fullscreenchange", () => setOn(!!document.fullscreenElement), options);
    return () => listening.abort();
  }, [on, by]);

  return (
    <div class="toolbar-present">
      {on && (
        <select
          aria-label="Stride"
          value={by}
          onChange={({ currentTarget }) => setBy(currentTarget.value as Stride)}
        >
          {Object.entries(STRIDES).map(([stride, name]) => (
            <option key={stride} value={stride}>
              {name}
            </option>
          ))}
        </select>
      )}
      <button
        ref={button}
        type="button"
        class="tool"
        aria-pressed={on}
        data-help={on ? "Leave the lecture view." : "Fill the screen, and step with a clicker."}
        onClick={() => setOn(!on)}
      >
        Present
      </button>
    </div>
  );
}
