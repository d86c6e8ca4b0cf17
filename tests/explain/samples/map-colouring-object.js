// search=assign board=null
const borders = { WA: ["NT", "SA"], NT: ["WA", "SA", "Q"], SA: ["WA", "NT", "Q", "NSW"], Q: ["NT", "SA", "NSW"], NSW: ["Q", "SA"] };
function assign(assignment) {
  const region = ["WA", "Q", "NSW", "NT", "SA"].find((r) => !(r in assignment));
  if (!region) {
    /*s*/ return assignment;
  }
  for (const colour of ["red", "green", "blue"]) {
    if (borders[region].some((n) => assignment[n] === colour)) continue;
    /*m*/ assignment[region] = colour;
    const result = assign(assignment);
    if (result) return result;
    delete assignment[region];
  }
  return null;
}
console.log(assign({}));
