import type { JSX } from "preact";

/** Plain text in which backticks enclose code. */
export function Ticks({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}
