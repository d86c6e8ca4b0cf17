import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { toHtml } from "./markdown.ts";
import "./task.css";

export function Task({ markdown }: { markdown: string }): JSX.Element {
  const html = useMemo(() => toHtml(markdown), [markdown]);
  return <div class="task" dangerouslySetInnerHTML={{ __html: html }} />;
}
