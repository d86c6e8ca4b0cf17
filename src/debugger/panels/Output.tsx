import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Moment } from "../../runtime/moment.ts";
import { plural } from "../../text/numbers.ts";

export function Output({ output: { lines, total } }: Pick<Moment, "output">): JSX.Element {
  const log = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [total]);
  const dropped = total - lines.length;
  return (
    <div class="output">
      {!total && <p>Nothing has been printed yet.</p>}
      {dropped > 0 && <p>{plural(dropped, ["earlier line", "earlier lines"])} not shown</p>}
      <pre ref={log} role="log" aria-label="Output" tabIndex={total ? 0 : undefined}>
        {lines.join("\n")}
      </pre>
    </div>
  );
}
