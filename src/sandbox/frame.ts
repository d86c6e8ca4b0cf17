import type { LanguageId } from "../languages/ids.ts";
import type { Prepared } from "../languages/language.ts";
import type { Spawn } from "../runtime/supervise.ts";
import * as python from "./python.ts";
import { checked } from "./replies.ts";
import { Sandbox } from "./sandbox.ts";

interface Supply {
  take(): Promise<Sandbox>;
  handBack(sandbox: Sandbox): void;
}

const SUPPLIES: Record<LanguageId, Supply> = {
  // A JavaScript program can tamper with its worker, so no other program gets that worker.
  javascript: { take: async () => new Sandbox(), handBack: (sandbox) => sandbox.end() },
  python,
};

export function inSandbox(prepared: Prepared): Spawn {
  const { take, handBack } = SUPPLIES[prepared.language];
  return checked(({ onReady, onReply, onFault }) => {
    const { port1, port2 } = new MessageChannel();
    let held: Sandbox | undefined;
    let hasEnded = false;
    port1.onmessage = ({ data }) => onReply(data);

    async function begin(): Promise<void> {
      const sandbox = await take();
      if (hasEnded) return handBack(sandbox);
      held = sandbox;
      sandbox.onFault = onFault;
      await sandbox.ask({ type: "serve", prepared }, [port2]);
      if (!hasEnded) onReady();
    }
    begin().catch(({ message }: Error) => hasEnded || onFault(message));

    return {
      post: (request) => port1.postMessage(request),
      end(): void {
        if (held && !hasEnded) handBack(held);
        hasEnded = true;
        port1.close();
      },
    };
  });
}
