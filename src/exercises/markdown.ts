import { micromark } from "micromark";

/**
 * A teacher's Markdown as HTML. micromark shows raw HTML as text and drops addresses that would run
 * a script. An image would tell its host who is reading, so it becomes a link.
 */
export function toHtml(markdown: string): string {
  return micromark(markdown, { extensions: [{ disable: { null: ["labelStartImage"] } }] })
    .replaceAll("!<a href=", "<a href=")
    .replaceAll("<a href=", '<a target="_blank" rel="noreferrer" href=')
    .replace(/(?<=<\/?)h1>/g, "h2>");
}
