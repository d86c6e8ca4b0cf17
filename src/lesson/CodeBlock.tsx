import type { JSX } from "preact";
import type { CodeLine } from "./excerpt.ts";
import "./code-block.css";

export function CodeBlock({ lines }: { lines: CodeLine[] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <pre class="code-block" tabIndex={0}>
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
