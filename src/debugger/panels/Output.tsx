import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Moment } from "../../runtime/moment.ts";
import { plural } from "../../text/numbers.ts";

export function Output({ output: { lines, total } }: Pick<Moment, "output">): JSX.Element {
  const log = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [total]);
  const dropped = total - lines.length;
  return (
    <div class="panel output">
      <div class="panel-head">
        <span class="panel-title">Output</span>
        {dropped > 0 && `${plural(dropped, ["earlier line", "earlier lines"])} not shown`}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <pre ref={log} role="log" aria-label="Output" tabIndex={0}>
        {lines.join("\n")}
      </pre>
    </div>
  );
}
