import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Params, Square } from "../../debugger/puzzle.ts";
import { Options, spellSize, spellSquare } from "../kit/options.ts";
import { Select } from "../kit/Select.tsx";
import { Editor } from "./Editor.tsx";
import type { Maze } from "./maze.ts";
import { LARGEST_SEED, readSeed, redrawn } from "./readMaze.ts";

interface Props {
  maze: Maze;
  params: Params;
  toggle(square: Square): Params | undefined;
  change(params: Params): void;
}

const TOOLS = { walls: "Walls", start: "Start", exit: "Exit" };
const SIZES = ["5x5", "7x7", "11x9", "15x11", "21x15", "25x25"];

export function Form({ maze, params, toggle, change }: Props): JSX.Element {
  const [tool, setTool] = useState("walls");
  const [refused, setRefused] = useState<string>();
  const board = spellSize(maze);
  const sizes = [...new Set([...SIZES, board])].map((size) => [size, size.replace("x", " × ")]);

  function generate(changed: Params): void {
    setRefused(undefined);
    change({ ...params, board, walls: "", start: "", exit: "", ...changed });
  }

  function reseed(seed: string): void {
    const options = new Options({ seed });
    readSeed(options);
    if (options.problems.length > 0) setRefused(seed);
    else generate({ seed });
  }

  function pick(square: Square): void {
    const picked = tool === "walls" ? toggle(square) : { ...params, [tool]: spellSquare(square) };
    if (picked) change(picked);
  }

  return (
    <div class="puzzle-form">
      <div class="puzzle-column">
        <div class="puzzle-row">
          {Object.entries(TOOLS).map(([id, name]) => (
            <button
              type="button"
              class="button"
              aria-pressed={id === tool}
              onClick={() => setTool(id)}
            >
              {name}
            </button>
          ))}
          <button
            type="button"
            class="button"
            onClick={() =>
              change(
                redrawn(
                  params,
                  maze.walls.map((row) => row.map(() => 0)),
                ),
              )
            }
          >
            Clear
          </button>
        </div>
        <div class="puzzle-preview">
          <Editor
            maze={maze}
            drawing={tool === "walls"}
            onDraw={(walls) => change(redrawn(params, walls))}
            onPick={pick}
          />
        </div>
        <p class="puzzle-hint">
          {tool === "walls" ? "Drag to build or clear walls" : `Click to move the ${tool}`}, or use
          the arrow keys and Enter.
        </p>
      </div>
      <div class="puzzle-column">
        <Select
          label="Find"
          value={params.find}
          options={{ one: "One way out", all: "All ways out" }}
          onChange={(find) => change({ ...params, find, unmark: "" })}
        />
        <Select
          label="Going back"
          value={params.unmark}
          options={{ no: "Leave a cross", yes: "Unmark" }}
          onChange={(unmark) => change({ ...params, unmark })}
        />
        <Select
          label="Size"
          value={board}
          options={Object.fromEntries(sizes)}
          onChange={(size) => generate({ board: size })}
        />
        <label class="puzzle-field">
          <span>Seed</span>
          <input
            inputMode="numeric"
            placeholder="Drawn by hand"
            aria-invalid={!!refused}
            value={refused ?? params.seed ?? ""}
            onChange={(event) => reseed(event.currentTarget.value)}
          />
        </label>
        {refused && (
          <p class="alert" role="alert">
            Cannot use seed “{refused}”: it must be a whole number from 0 to {LARGEST_SEED}.
          </p>
        )}
        <button
          type="button"
          class="button"
          onClick={() => generate({ seed: `${(Number(params.seed ?? 0) % LARGEST_SEED) + 1}` })}
        >
          Another maze
        </button>
        <p class="puzzle-hint">The same size and seed always give the same maze.</p>
      </div>
    </div>
  );
}
