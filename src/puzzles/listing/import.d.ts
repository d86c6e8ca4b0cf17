declare module "*?listing" {
  const listing: import("../../languages/listing.ts").Listing;
  export default listing;
}
