/** Names that the `grid` option takes in place of digits. */
export const SAMPLES: Record<string, { name: string; cells: string }> = {
  small: { name: "Small, 4 × 4", cells: "0024400000022100" },
  easy: {
    name: "Easy",
    cells: "700000310013009600080107040035768090200000003090324560060503020002400730047000006",
  },
  hard: {
    name: "Hard",
    cells: "940000058010060070000070023000002000100603004000100000420030000090050040560000097",
  },
  two: {
    name: "Easy, less one given",
    cells: "700000310013009600080107040035768090200000003090324560060503020002400730040000006",
  },
  none: {
    name: "Easy, plus one given",
    cells: "700040310013009600080107040035768090200000003090324560060503020002400730047000006",
  },
};

export const PICKS = { first: "First empty cell", fewest: "Fewest candidates" };
