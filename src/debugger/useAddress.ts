import { useEffect, useRef, useState } from "preact/hooks";
import { type Opening, openLink } from "../puzzles/openLink.ts";
import { count } from "../text/numbers.ts";
import { writeLink } from "./links.ts";
import type { Session } from "./session.ts";

/** Safari refuses more than a hundred changes of address in half a minute. */
const WRITE_MS = 320;

/** Sessions by the prefix of their keys. */
type Sessions = Record<string, Session>;

export interface Address {
  /** False until the first address has been read. Show the sessions as `loading` until then. */
  ready: boolean;
  /** What could not be used of the address. They stay until the reader moves on. */
  problems: string[];
  /** The page's address for what is on screen now. */
  link(): string;
}

function spell(sessions: Sessions, extra: string): string {
  const links = Object.entries(sessions).map(([prefix, session]) => writeLink(session, prefix));
  return [...links, extra].filter(Boolean).join("&");
}

function pastTheEnd({ step, setup }: Opening, session?: Session): string[] {
  const { view } = session ?? {};
  if (!view?.outcome || view.step >= step || step === Infinity) return [];
  if (session?.setup.listing !== setup.listing) return [];
  return [`There is no step ${count(step)}: this search ends at step ${count(view.step)}.`];
}

/**
 * Keeps sessions and the address in step, both ways, with no new entries in the browser's history.
 * `extra` is the page's own keys, such as `panels=board`.
 */
export function useAddress(sessions: Sessions, extra = ""): Address {
  const latest = useRef(sessions);
  latest.current = sessions;
  const [opened, setOpened] = useState<Record<string, Opening>>();
  const [failure, setFailure] = useState<string>();
  /** The view that the address led to, which leaves it as the reader typed it. */
  const arrival = useRef<string>(undefined);
  const written = useRef(0);
  const [moved, setMoved] = useState(false);

  useEffect(() => {
    const first = Object.entries(latest.current);
    let reading = 0;
    async function read(hash: string, fresh: boolean): Promise<void> {
      const mine = ++reading;
      const openings = await Promise.all(
        first.map(async ([prefix, { setup }]) => {
          return [prefix, await openLink(hash, prefix, setup.params)] as const;
        }),
      );
      if (mine !== reading) return;
      for (const [prefix, opening] of openings) {
        latest.current[prefix]?.send({ type: "open", fresh, ...opening });
      }
      arrival.current = undefined;
      setMoved(false);
      setFailure(undefined);
      setOpened(Object.fromEntries(openings));
    }
    function follow(event?: HashChangeEvent): void {
      const { hash } = new URL(event?.newURL ?? location.href);
      // Such as the link that skips the header.
      if (event && document.getElementById(hash.slice(1))) return;
      read(hash, !event).catch(() => {
        setFailure(
          "The program in this address could not be loaded. Reload the page to try again.",
        );
        setOpened({});
      });
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const resting = Object.values(sessions).every(
    ({ mode }) => mode !== "loading" && mode !== "running",
  );
  const text = opened && resting ? spell(sessions, extra) : undefined;
  useEffect(() => {
    arrival.current ??= text;
    const stoppedShort = Object.entries(sessions).some(
      ([prefix, { view }]) => !view.outcome && view.step !== opened?.[prefix]?.step,
    );
    if (text === undefined || failure) return;
    if (text === arrival.current && !moved && !stoppedShort) return;
    setMoved(true);
    const typed = location.hash;
    const write = (): void => {
      if (location.hash !== typed) return;
      written.current = performance.now();
      history.replaceState(history.state, "", `#${text}`);
    };
    const wait = written.current + WRITE_MS - performance.now();
    if (wait <= 0) return write();
    const timer = setTimeout(write, wait);
    return () => clearTimeout(timer);
  }, [text, opened]);

  const problems = Object.entries(moved ? {} : (opened ?? {})).flatMap(([prefix, opening]) => [
    ...opening.problems,
    ...(text ? pastTheEnd(opening, sessions[prefix]) : []),
  ]);
  return {
    ready: opened !== undefined,
    problems: failure ? [failure] : problems,
    link: () => new URL(`#${spell(latest.current, extra)}`, location.href).href,
  };
}
