import { exactly } from "../../../src/exercises/cases.ts";
import { findsTour } from "../../../src/exercises/tours.ts";

export default [
  findsTour(4, 3, 0, 0),
  findsTour(5, 5, 0, 0),
  exactly("findTour(4, 4, 0, 0)", null, () => {
    return "This board has no tour, but it has a path that misses just one square.";
  }),
];
