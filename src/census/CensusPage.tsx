import type { JSX, TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cannotUse } from "../debugger/cannotUse.ts";
import { readLink } from "../debugger/links.ts";
import { Options, spellSize } from "../puzzles/kit/options.ts";
import { TourMap } from "./TourMap.tsx";
import "./CensusPage.css";

const DEFAULT = { width: 6, height: 6 };
const BOARDS = ["3x4", "4x4", "5x5", "6x5", "8x4", "6x6", "12x3", "8x5", "8x8"];

/** The census of the board that the address names. The form and the links only edit the address. */
export function CensusPage(): JSX.Element {
  const [typed, setTyped] = useState("");
  const field = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    function follow(): void {
      // Such as the link that skips the header.
      if (document.getElementById(location.hash.slice(1))) return;
      setTyped(readLink(location.hash).params.board ?? "");
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  function onSubmit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const board = String(new FormData(event.currentTarget).get("board")).trim();
    location.hash = new URLSearchParams({ board }).toString();
  }

  const options = new Options({ board: typed });
  const size = options.size("board", DEFAULT, { max: Number.MAX_SAFE_INTEGER });
  const board = options.problems.length ? undefined : spellSize(size);
  useLayoutEffect(() => {
    if (field.current) field.current.value = board ?? typed;
  }, [board, typed]);

  return (
    <>
      <div class="census-boards">
        <form onSubmit={onSubmit}>
          <label>
            Board <input ref={field} name="board" size={7} defaultValue={spellSize(DEFAULT)} />
          </label>
          <button type="submit" class="button primary">
            Count
          </button>
        </form>
        <nav aria-label="Some boards">
          {BOARDS.map((name) => (
            <a class="button" href={`#board=${name}`} aria-current={name === board}>
              {name.replace("x", " × ")}
            </a>
          ))}
        </nav>
      </div>
      <section class="census-map" aria-label="Census">
        {board ? (
          <>
            <h2>
              {size.width} × {size.height}
            </h2>
            <TourMap {...size} />
          </>
        ) : (
          <p class="alert" role="alert">
            {cannotUse("board", typed, "it must be a width and a height from 1 up, such as 6x5")}
          </p>
        )}
      </section>
    </>
  );
}
