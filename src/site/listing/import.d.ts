declare module "*?listing" {
  const listing: import("../../debugger/puzzle.ts").Listing;
  export default listing;
}
