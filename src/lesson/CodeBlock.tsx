import type { JSX } from "preact";
import type { LanguageId } from "../languages/ids.ts";
import type { CodeLine } from "./excerpt.ts";
import "./code-block.css";

interface Props {
  lines: CodeLine[];
  /** Shows the block only to readers of this language. */
  only?: LanguageId;
}

export function CodeBlock({ lines, only }: Props): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <pre class="code-block" tabIndex={0} data-only={only}>
      <code>
        {lines.map(({ tokens, number }) => (
          <span data-number={number}>
            {tokens.map(([text, kind]) => (kind ? <span data-token={kind}>{text}</span> : text))}
            {"\n"}
          </span>
        ))}
      </code>
    </pre>
  );
}
