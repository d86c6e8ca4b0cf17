import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { spellerOf } from "../../../languages/listing.ts";
import type { View } from "../../../runtime/moment.ts";
import type { Variables as Scope, Value } from "../../../runtime/value.ts";
import { isComposite } from "../../../runtime/value.ts";
import type { Setup } from "../../puzzle.ts";
import { frameText } from "../callText.ts";
import { wordsOf } from "../code/wordsOf.ts";
import { Entry } from "./Entry.tsx";
import "./variables.css";

interface Props {
  setup: Setup;
  view: View;
  frame: number;
}

function isOpaque(value: Value): boolean {
  return isComposite(value) && value.kind === "opaque";
}

export function Variables({ setup, view, frame }: Props): JSX.Element {
  const words = useMemo(() => wordsOf(setup.listing), [setup.listing]);
  const spell = spellerOf(setup.listing);
  const { stack, previous, outer, outcome } = view;
  const call = stack[frame];
  const own = call?.variables ?? {};
  // The same call one step ago is as far from the bottom of the stack, not from the top.
  const earlier =
    previous && (previous.stack[frame + previous.depth - view.depth]?.variables ?? {});
  const result = outcome?.kind === "returned" ? outcome : frame ? undefined : view.returning;
  // Only the outer variables that the listing mentions are shown, in its order.
  const outside = Object.keys(outer)
    .filter((name) => words.has(name) && !Object.hasOwn(own, name) && !isOpaque(outer[name]))
    .sort((a, b) => Number(words.get(a)) - Number(words.get(b)));

  const entries = (names: string[], scope: Scope, before?: Scope): JSX.Element[] =>
    names.map((name) => (
      <Entry
        key={name}
        spell={spell}
        name={name}
        value={scope[name]}
        before={before && { value: before[name] }}
      />
    ));

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's fields
    <div class="variables-scroller" role="group" aria-label="Variables" tabIndex={0}>
      <div class="variables-row">
        {frame > 0 && <b>{frameText(setup, view, frame)}:</b>}
        {entries(Object.keys(own), own, earlier)}
        {result?.value !== undefined && (
          <div class="variables-result">
            <Entry spell={spell} name="return value" value={result.value} />
          </div>
        )}
      </div>
      <div class="variables-row variables-outer">
        {entries(outside, outer, previous && { ...outer, ...previous.outer })}
      </div>
    </div>
  );
}
