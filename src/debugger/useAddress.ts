import { useEffect, useRef, useState } from "preact/hooks";
import { writeLink } from "./links.ts";
import type { Params, Setup } from "./puzzle.ts";
import type { Bookmark, Session } from "./session.ts";

/** Safari refuses more than a hundred changes of address in half a minute. */
const WRITE_MS = 320;

/** Sessions by the prefix of their keys. */
type Sessions = Record<string, Session>;

/** What an address asks of one session. */
export interface Opening extends Bookmark {
  setup: Setup;
  /** Those of the link itself. The setup lists its own. */
  problems: string[];
}

/** Why an address leads to no program at all. */
export class Unusable extends Error {}

interface Options {
  /** Reads the keys that start with `prefix`. `defaults` are the options that the page starts from. */
  open(hash: string, prefix: string, defaults: Params): Promise<Opening>;
  /** The page's own keys, such as `panels=board`. */
  extra?: string;
  /** Whether Restart returns to what the address showed. */
  isHome?(): boolean;
}

export interface Address {
  /** False until the first address has been read. Show the sessions as `loading` until then. */
  ready: boolean;
  /** The address names a program that cannot be shown, so the sessions are not what it asked for. */
  failed: boolean;
  /** What could not be used of the address. They stay until the reader moves on. */
  problems: string[];
  /** The page's address for what is on screen now. */
  link(): string;
}

function spell(sessions: Sessions, extra: string): string {
  const links = Object.entries(sessions).map(([prefix, session]) => writeLink(session, prefix));
  return [...links, extra].filter(Boolean).join("&");
}

/**
 * Keeps sessions and the address in step, both ways, with no new entries in the browser's history.
 */
export function useAddress(sessions: Sessions, { open, extra = "", isHome }: Options): Address {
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
          return [prefix, await open(hash, prefix, setup.params)] as const;
        }),
      );
      if (mine !== reading) return;
      for (const [prefix, opening] of openings) {
        const home = isHome?.()
          ? { setup: opening.setup, step: opening.step, fixed: true }
          : undefined;
        latest.current[prefix]?.send({ type: "open", fresh, home, ...opening });
      }
      arrival.current = undefined;
      setMoved(false);
      setFailure(undefined);
      setOpened(Object.fromEntries(openings));
    }
    function follow(event?: HashChangeEvent): void {
      const { hash } = new URL(event?.newURL ?? location.href);
      read(hash, !event).catch((error: unknown) => {
        setFailure(
          error instanceof Unusable
            ? error.message
            : "The program in this address could not be loaded. Reload the page to try again.",
        );
        setOpened({});
      });
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const resting = Object.values(sessions).every(
    ({ mode }) => mode !== "loading" && mode !== "running" && mode !== "failed",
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

  const problems = Object.values(moved ? {} : (opened ?? {})).flatMap(
    (opening) => opening.problems,
  );
  return {
    ready: opened !== undefined,
    failed: failure !== undefined,
    problems: failure ? [failure] : problems,
    link: () => new URL(`#${spell(latest.current, extra)}`, location.href).href,
  };
}
