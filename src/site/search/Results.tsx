import { type JSX, render } from "preact";
import { find, type Hit } from "./find.ts";

function Results({ query, hits }: { query: string; hits: Hit[] }): JSX.Element {
  return (
    <>
      <p role="status">
        {hits.length === 0
          ? `Nothing in the chapters or the glossary matches “${query}”.`
          : `${hits.length} found. Arrow keys choose, Enter opens.`}
      </p>
      <ul>
        {hits.map(({ url, title, page, excerpt }) => (
          <li key={url}>
            <a href={url}>
              <strong>{title}</strong> {page !== title && <small>{page}</small>}
              <span dangerouslySetInnerHTML={{ __html: excerpt }} />
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

function Failure(): JSX.Element {
  return (
    <p class="alert" role="alert">
      The search index could not be loaded. Check your connection and reload the page.
    </p>
  );
}

let latest = "";

/** Shows what matches some text, unless the reader has typed more by then. */
export async function search(text: string, container: Element): Promise<void> {
  const query = text.trim();
  latest = query;
  const answer =
    query &&
    (await find(query).then(
      (hits) => <Results query={query} hits={hits} />,
      () => <Failure />,
    ));
  if (query === latest) render(answer, container);
}
