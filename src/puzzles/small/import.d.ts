declare module "*?explanation" {
  const explanation: import("../../runtime/explanation.ts").Explanation;
  export default explanation;
}
