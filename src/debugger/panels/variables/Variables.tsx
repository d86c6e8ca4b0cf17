import type { JSX } from "preact";
import type { View } from "../../../runtime/moment.ts";
import type { Variables as Scope, Value } from "../../../runtime/value.ts";
import { isComposite, type Spell } from "../../../runtime/value.ts";
import { callText } from "../callText.ts";
import { Entry } from "./Entry.tsx";
import "./variables.css";

interface Props {
  view: View;
  frame: number;
  /** The listing's words. Only the outer variables that it mentions are shown, in its order. */
  words: Set<string>;
  spell: Spell;
}

function isOpaque(value: Value): boolean {
  return isComposite(value) && value.kind === "opaque";
}

export function Variables({ view, frame, words, spell }: Props): JSX.Element {
  const { stack, previous, outer, outcome } = view;
  const call = stack[frame];
  const own = call?.variables ?? {};
  // The same call one step ago is as far from the bottom of the stack, not from the top.
  const earlier =
    previous && (previous.stack[frame + previous.depth - view.depth]?.variables ?? {});
  const result = outcome?.kind === "returned" ? outcome : frame ? undefined : view.returning;
  const outside = [...words].filter(
    (name) => Object.hasOwn(outer, name) && !Object.hasOwn(own, name) && !isOpaque(outer[name]),
  );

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
    <div class="panel variables">
      <div class="panel-head">
        <span class="panel-title">Variables</span>
        {frame > 0 && <code>of {callText(call, spell)}</code>}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's fields */}
      <div class="variables-scroller" role="group" aria-label="Variables" tabIndex={0}>
        <div class="variables-row">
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
    </div>
  );
}
