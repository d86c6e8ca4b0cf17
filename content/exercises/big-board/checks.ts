import { within } from "../../../src/exercises/cases.ts";
import { findsTour } from "../../../src/exercises/tours.ts";

const advice =
  "The knight is leaving awkward squares until last. Does it try the square with the fewest ways on first?";

export default [
  findsTour(4, 3, 0, 0),
  within(20_000, advice, findsTour(8, 8, 0, 0)),
  within(20_000, advice, findsTour(8, 8, 7, 0)),
  within(20_000, advice, findsTour(12, 12, 0, 0)),
];
