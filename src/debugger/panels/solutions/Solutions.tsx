/**
 * Half a million rows are too many to draw, and too tall for some browsers to scroll. So the list
 * draws one page of numbers, and reaches the rest by its buttons, its keys or a typed number.
 */
import type { JSX, TargetedKeyboardEvent } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { count } from "../../../text/numbers.ts";
import type { Session } from "../../session.ts";
import { GoToField } from "../timeline/GoToForm.tsx";
import { clamp } from "../timeline/span.ts";
import { useSolutionTexts } from "./useSolutionTexts.ts";
import "./solutions.css";

const NUMBERS = 500;
/** Each value costs a replay, so they come in smaller pages. */
const VALUES = 25;

export function Solutions({ session }: { session: Session }): JSX.Element {
  const { view, furthest, setup } = session;
  const total = furthest.counters.solutions;
  const latest = view.counters.solutions;
  const [chosen, setChosen] = useState(latest);
  const page = setup.solutionText ? VALUES : NUMBERS;
  const active = clamp(chosen, 1, total);
  const first = active - ((active - 1) % page);
  const last = Math.min(total, first + page - 1);
  const texts = useSolutionTexts(session, first, last);
  const list = useRef<HTMLOListElement>(null);
  const keyed = useRef(false);
  const running = session.mode === "running";

  useEffect(() => {
    if (!running) setChosen(latest);
  }, [latest, running]);

  useLayoutEffect(() => {
    const box = list.current;
    const button = box?.querySelector<HTMLElement>("[tabindex='0']");
    if (!box || !button) return;
    // Not scrollIntoView, which would move the page too.
    const bottom = button.offsetTop + button.offsetHeight + 4;
    box.scrollTop = clamp(box.scrollTop, bottom - box.clientHeight, button.offsetTop - 4);
    if (keyed.current) button.focus();
    keyed.current = false;
  }, [active]);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLOListElement>): void {
    const across = getComputedStyle(event.currentTarget).gridTemplateColumns.split(" ").length;
    const moves: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -across,
      ArrowDown: across,
      PageUp: -page,
      PageDown: page,
      Home: -total,
      End: total,
    };
    const move = moves[event.key];
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const next = clamp(active + move, 1, total);
    keyed.current = next !== active;
    setChosen(next);
  }

  const [one, many] = setup.totals.solution;
  if (!total) {
    return (
      <p class="solutions-summary">
        {furthest.complete ? `This search finds no ${one}.` : `No ${one} found yet.`}
      </p>
    );
  }

  const turn = (name: string, sign: string, to: number, able: boolean): JSX.Element => (
    <button
      type="button"
      aria-label={name}
      aria-disabled={!able}
      onClick={() => able && setChosen(to)}
    >
      {sign}
    </button>
  );

  return (
    <div class="solutions">
      <p class="solutions-summary">
        <strong>{count(total)}</strong> {total === 1 ? one : many}{" "}
        {furthest.complete ? "in all" : "so far"}
      </p>
      {total > page && (
        <div class="solutions-pages">
          {turn("First page", "«", 1, first > 1)}
          {turn("Previous page", "‹", first - page, first > 1)}
          <span>
            {count(first)}–{count(last)}
          </span>
          {turn("Next page", "›", last + 1, last < total)}
          {turn("Last page", "»", total, last < total)}
        </div>
      )}
      <ol
        ref={list}
        aria-label="Solutions"
        start={first}
        data-wide={last > 999}
        data-values={!!setup.solutionText}
        onKeyDown={onKeyDown}
      >
        {Array.from({ length: last - first + 1 }, (_, index) => first + index).map((nth) => (
          <li key={nth}>
            <button
              type="button"
              tabIndex={nth === active ? 0 : -1}
              aria-label={`Solution ${count(nth)}${texts.get(nth) ? `: ${texts.get(nth)}` : ""}`}
              aria-current={nth === latest}
              onClick={() => session.send({ type: "travel", move: { to: "solution", nth } })}
            >
              {count(nth)}
              {texts.get(nth) && <code>{texts.get(nth)}</code>}
            </button>
          </li>
        ))}
      </ol>
      {total > page && <GoToField session={session} kind="solution" />}
    </div>
  );
}
