import type { Move } from "../runtime/move.ts";
import type { Case } from "./cases.ts";

export const AT_CHECK: Move = { to: "line", tag: "check", nth: 1 };

export function withCheck(source: string, { call }: Case): string {
  return `${source.trimEnd()}

${call}; // @check
`;
}
