import type { Compiled } from "../languages/javascript/compiler/compile.ts";
import { href } from "../text/href.ts";
import type { Spawn } from "./supervise.ts";
import script from "./worker.ts?script";

const START_LIMIT_MS = 30_000;

/** Each worker has a frame of its own, and ends when the frame is removed, whatever it is doing. */
export function inSandbox(compiled: Compiled): Spawn {
  return ({ onReady, onMessage, onFault }) => {
    const [talk, alarm] = [new MessageChannel(), new MessageChannel()];
    const fail = (): void => onFault("The sandbox did not start. Reload the page and try again.");
    const starting = setTimeout(fail, START_LIMIT_MS);
    talk.port1.postMessage(compiled);
    talk.port1.onmessage = () => {
      clearTimeout(starting);
      talk.port1.onmessage = ({ data }) => onMessage(data);
      onReady();
    };
    alarm.port1.onmessage = () => onFault("The sandbox stopped on an error outside your program.");

    const frame = document.createElement("iframe");
    frame.hidden = true;
    frame.title = "Sandbox";
    frame.src = href("/sandbox/");
    frame.onload = () => {
      const inner = frame.contentDocument?.querySelector("iframe")?.contentWindow;
      if (inner) inner.postMessage(script, "*", [talk.port2, alarm.port2]);
      else fail();
    };
    document.body.append(frame);

    return {
      post: (request) => talk.port1.postMessage(request),
      end(): void {
        clearTimeout(starting);
        talk.port1.close();
        alarm.port1.close();
        frame.remove();
      },
    };
  };
}
