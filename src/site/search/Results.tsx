import { type JSX, render } from "preact";
import { find, type Hit } from "./find.ts";
import { respell } from "./respell.ts";

interface Props {
  query: string;
  /** What was looked for instead, because the query itself found nothing. */
  meant?: string;
  hits: Hit[];
}

function Results({ query, meant, hits }: Props): JSX.Element {
  return (
    <>
      <p role="status">
        {hits.length === 0
          ? `Nothing matches “${query}”. Check the spelling, or try fewer words.`
          : `${hits.length} found${meant ? ` for “${meant}”` : ""}. Arrow keys choose, Enter opens.`}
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

async function resultsFor(query: string): Promise<JSX.Element> {
  const hits = await find(query);
  const meant = hits.length > 0 || /^["“]/.test(query) ? undefined : await respell(query);
  return <Results {...{ query, meant }} hits={meant ? await find(meant) : hits} />;
}

let latest = "";

/** Shows what matches some text, unless the reader has typed more by then. */
export async function search(text: string, container: Element): Promise<void> {
  const query = text.trim();
  latest = query;
  const answer = query && (await resultsFor(query));
  if (query === latest) render(answer, container);
}
