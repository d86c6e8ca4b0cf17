import { load } from "../languages/engines.ts";
import { serve } from "../runtime/serve.ts";

// The port's first message is the prepared program, and all later ones are requests.
addEventListener(
  "message",
  ({ ports: [port] }) => {
    const post = port.postMessage.bind(port);
    port.onmessage = ({ data: prepared }) => {
      const handle = serve(post, () => load(prepared));
      port.onmessage = ({ data }) => handle(data);
      post("ready");
    };
  },
  { once: true },
);
