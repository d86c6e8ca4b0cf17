import { load } from "../languages/javascript/engine/load.ts";
import { serve } from "../runtime/serve.ts";

// The port's first message is the compiled program, and all later ones are requests.
addEventListener(
  "message",
  ({ ports: [port] }) => {
    const post = port.postMessage.bind(port);
    port.onmessage = ({ data: compiled }) => {
      const handle = serve(post, () => load(compiled));
      port.onmessage = ({ data }) => handle(data);
      post("ready");
    };
  },
  { once: true },
);
