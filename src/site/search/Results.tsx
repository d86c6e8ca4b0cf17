import { type JSX, render } from "preact";
import { find, type Hit } from "./find.ts";

function Results({ query, hits }: { query: string; hits: Hit[] }): JSX.Element {
  return (
    <>
      <p role="status">
        {hits.length === 0
          ? `Nothing matches “${query}”. Check the spelling, or try fewer words.`
          : `${hits.length} found. Arrow keys choose, Enter opens.`}
      </p>
      <ul>
        {hits.map(({ url, title, page, excerpt }) => (
          <li key={url}>
            <a href={url}>
              <strong>{title}</strong> {page !== title && <small>{page}</small>}
              <span>
                {excerpt.map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part))}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

let latest = "";

/** Shows what matches some text, unless the reader has typed more by then. */
export async function search(text: string, container: Element): Promise<void> {
  const query = text.trim();
  latest = query;
  const answer = query && <Results query={query} hits={await find(query)} />;
  if (query === latest) render(answer, container);
}
