import type { JSX } from "preact";
import type { Square } from "../debugger/puzzle.ts";
import type { Size } from "../puzzles/kit/board/geometry.ts";
import { href } from "../text/href.ts";
import { compact, count, plural } from "../text/numbers.ts";
import type { Census } from "./useCensus.ts";

interface Props extends Size {
  squares: Census["squares"];
  onPick?(square: Square): void;
}

const SHADES = 5;

export function HeatMap({ width, height, squares, onPick }: Props): JSX.Element {
  const most = Math.max(1, ...squares.map(({ tours }) => tours));

  function cell(x: number, y: number): JSX.Element {
    const { tours, settled } = squares[y * width + x];
    const label = `${plural(tours, ["tour", "tours"])} from (${x}, ${y})${settled ? "" : " so far"}`;
    const face = {
      title: label,
      children: (
        <>
          <span class="visually-hidden">{label}</span>
          {(settled || tours > 0) && (
            <>
              <span class="heat-full" aria-hidden="true">
                {count(tours)}
              </span>
              <span class="heat-short" aria-hidden="true">
                {compact(tours)}
              </span>
            </>
          )}
        </>
      ),
    };
    const address = `/debugger/#program=knight&board=${width}x${height}&start=${x},${y}`;
    return (
      <td key={x} data-heat={Math.ceil((tours / most) * SHADES)} data-settled={settled}>
        {onPick ? (
          <button type="button" onClick={() => onPick({ x, y })} {...face} />
        ) : (
          <a href={href(address)} {...face} />
        )}
      </td>
    );
  }

  return (
    <table class="heat-map" aria-label={`Tours by start square, ${width} × ${height}`}>
      <tbody>
        {Array.from({ length: height }, (_, y) => (
          <tr key={y}>{Array.from({ length: width }, (_, x) => cell(x, y))}</tr>
        ))}
      </tbody>
    </table>
  );
}
