import { counting } from "../../../src/exercises/cases.ts";

const mistakes = {
  low: "Squares that one route used seem to stay blocked for the routes after it.",
  high: "Some routes visit a square twice. A square must stay marked until all four of its calls have returned.",
};

export default [
  counting("countRoutes(3, 3)", 12, mistakes),
  counting("countRoutes(3, 2)", 4, mistakes),
  counting("countRoutes(4, 4)", 184, mistakes),
  counting("countRoutes(1, 1)", 1, mistakes),
];
