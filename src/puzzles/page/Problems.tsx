import type { JSX } from "preact";
import "./page.css";

/** What could not be used of the address. */
export function Problems({ problems }: { problems: string[] }): JSX.Element | null {
  if (problems.length === 0) return null;
  return (
    <p class="alert address-problems" role="alert">
      {problems.join(" ")}
    </p>
  );
}
