import type { JSX } from "preact";

/** A browser never fetches a failed module again, so only a reload can help. */
export function NotLoaded({ what }: { what: string }): JSX.Element {
  return (
    <p class="alert" role="alert">
      {what} could not be loaded. Check the connection, then{" "}
      <button type="button" class="button" onClick={() => location.reload()}>
        Reload the page
      </button>
    </p>
  );
}
