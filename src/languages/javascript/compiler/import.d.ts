declare module "*?program" {
  const program: (input: unknown) => import("../../../runtime/execution.ts").Execution;
  export default program;
}
