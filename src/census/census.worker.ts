import type { Size } from "../puzzles/kit/board/geometry.ts";
import { tourCounter } from "./counter.ts";

export interface Order {
  size: Size;
  path: number[];
}

/** A worker serves one board, so its cache carries over from job to job. */
let count: ((path: number[]) => number) | undefined;

self.onmessage = ({ data }: MessageEvent<Order>): void => {
  count ??= tourCounter(data.size);
  self.postMessage(count(data.path));
};
