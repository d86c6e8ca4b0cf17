import type { JSX } from "preact";
import type { Moment } from "../../runtime/moment.ts";
import { plural } from "../../text/numbers.ts";

export function Output({ output: { lines, total } }: Pick<Moment, "output">): JSX.Element {
  const dropped = total - lines.length;
  return (
    <div class="output">
      {!total && <p>Nothing has been printed yet.</p>}
      {dropped > 0 && <p>{plural(dropped, ["earlier line", "earlier lines"])} not shown</p>}
      <pre role="log" aria-label="Output" tabIndex={total ? 0 : undefined}>
        <span>{lines.join("\n")}</span>
      </pre>
    </div>
  );
}
