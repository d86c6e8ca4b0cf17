import type { Request } from "../runtime/protocol.ts";
import { serve } from "../runtime/serve.ts";
import { loadProgram } from "./programs.ts";

const take = serve((reply) => postMessage(reply), loadProgram);
addEventListener("message", ({ data }: MessageEvent<Request>) => take(data));
postMessage("ready");
