import type { JSX } from "preact";

/** What the page's less obvious parts are for. `comment` begins a comment in the starter. */
export function AboutChecks({
  starter,
  comment,
}: {
  starter: string;
  comment: string;
}): JSX.Element {
  const [tag] = starter.match(/@(mark|unmark|solution)$/m) ?? [];
  return (
    <section class="sidebar-section">
      <h2 class="eyebrow">Good to know</h2>
      <p>
        <b>Check</b> is all that you need in order to solve it. <b>Hand in</b> saves a file, for
        when a teacher has asked for one.
      </p>
      {tag && (
        <p>
          A comment such as{" "}
          <code>
            {comment} {tag}
          </code>{" "}
          tells the debugger what a line is for. It does not change what the code does.
        </p>
      )}
    </section>
  );
}
