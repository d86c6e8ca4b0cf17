import type { Prepared } from "../languages/language.ts";
import type { Spawn } from "../runtime/supervise.ts";
import { href } from "../text/href.ts";
import { checked } from "./replies.ts";
import script from "./worker.ts?script";

/** Each worker has a frame of its own, and ends when the frame is removed, whatever it is doing. */
export function inSandbox(prepared: Prepared): Spawn {
  return checked(({ onReady, onReply, onFault }) => {
    const [talk, alarm] = [new MessageChannel(), new MessageChannel()];
    talk.port1.postMessage(prepared);
    talk.port1.onmessage = () => {
      talk.port1.onmessage = ({ data }) => onReply(data);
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
      else onFault("The sandbox did not start. Reload the page and try again.");
    };
    document.body.append(frame);

    return {
      post: (request) => talk.port1.postMessage(request),
      end(): void {
        talk.port1.close();
        alarm.port1.close();
        frame.remove();
      },
    };
  });
}
