declare module "*?listing" {
  const listing: import("../puzzle.ts").Listing;
  export default listing;
}
