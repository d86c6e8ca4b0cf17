import type { LanguageId } from "../languages/ids.ts";
import type { Prepared } from "../languages/language.ts";
import type { Spawn } from "../runtime/supervise.ts";
import { Pool } from "./pool.ts";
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

/** Sandboxes for the programs of one author, such as the checks of one hand-in. */
export interface Series {
  spawn(prepared: Prepared): Spawn;
  /** Removes its sandboxes. A later program gets a new one. */
  end(): void;
}

/** A sandbox costs far more than a short run, and an author can only tamper with their own runs. */
export function series(): Series {
  const made: Sandbox[] = [];
  const javascript = new Pool(async () => made[made.push(new Sandbox()) - 1], 1);
  return {
    spawn: (prepared) => inSandbox(prepared, { ...SUPPLIES, javascript }),
    end(): void {
      for (const sandbox of made.splice(0)) sandbox.end();
    },
  };
}

export function inSandbox(prepared: Prepared, supplies = SUPPLIES): Spawn {
  const { take, handBack } = supplies[prepared.language];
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
