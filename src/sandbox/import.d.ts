declare module "*?script" {
  const text: string;
  export default text;
}

declare module "virtual:python-downloads" {
  const files: Record<
    keyof import("../languages/engines.ts").Delivery,
    { url: string; bytes: number }
  >;
  export default files;
}
