import { explain } from "../explain/explain.ts";
import { analysePython, load, startPython } from "../languages/engines.ts";
import type { Prepared } from "../languages/language.ts";
import type { Refusal } from "../languages/refusal.ts";
import type { Reply, Request } from "../runtime/protocol.ts";
import { serve } from "../runtime/serve.ts";
import type { Order, Report } from "./messages.ts";

/** Gives the function that ends it. */
function serveOn(port: MessagePort, prepared: Prepared): () => void {
  const open = new Set<number>();
  const send = port.postMessage.bind(port);
  const post = (reply: Reply): void => {
    if (reply.type !== "progress") open.delete(reply.id);
    send(reply);
  };
  let loaded: ReturnType<typeof load> | undefined;
  const handle = serve(post, () => (loaded ??= load(prepared)), explain);
  port.onmessage = ({ data }: MessageEvent<Request>) => {
    open.add(data.id);
    handle(data);
  };
  return () => {
    port.close();
    for (const id of open) handle({ type: "cancel", id });
  };
}

let release: (() => void) | undefined;

async function obey({ data: order, ports }: MessageEvent<Order>): Promise<Report> {
  release?.();
  release = undefined;
  if (order.type === "analyse Python") return { info: await analysePython(order.source) };
  if (order.type === "serve") release = serveOn(ports[0], order.prepared);
  if (order.type === "start Python") await startPython(order.delivery);
  return {};
}

addEventListener(
  "message",
  ({ ports: [port] }) => {
    port.onmessage = async (order) => {
      const failed = ({ message, line }: Refusal): Report => ({ failure: { message, line } });
      port.postMessage(await obey(order).catch(failed));
    };
  },
  { once: true },
);
