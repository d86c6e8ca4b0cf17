import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { NotLoaded } from "./NotLoaded.tsx";

/**
 * A component whose code is fetched when it is first shown, which keeps it out of the chapters that
 * never show it. `frame` draws its place until then, with an alert if the fetch has failed.
 */
export function onDemand<Props extends object>(
  what: string,
  load: () => Promise<FunctionComponent<Props>>,
  frame: (props: Props, failure: ComponentChildren) => ComponentChildren = (_, failure) => failure,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const [state, setState] = useState<"loaded" | "failed">();
    useEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    return Loaded ? <Loaded {...props} /> : frame(props, state && <NotLoaded what={what} />);
  };
}
