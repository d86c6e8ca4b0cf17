import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../../languages/language.ts";
import type { Listeners, Mounted, Spot } from "./mount.ts";

interface Props extends Listeners {
  /** The text is replaced only when this object is. Undefined while there is nothing to edit. */
  opened?: { source: string };
  language: Language;
  /** Its accessible name. */
  label?: string;
  /** Shown each time that it is replaced. */
  spot?: Spot;
}

export function Editor(props: Props): JSX.Element {
  const { opened, language, spot } = props;
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  const [editor, setEditor] = useState<Mounted | "failed">();
  const mounted = editor === "failed" ? undefined : editor;
  latest.current = props;

  useEffect(() => {
    if (!opened || editor) return;
    import("./mount.ts").then(
      ({ mount }) => {
        if (!host.current || host.current.shadowRoot) return;
        setEditor(
          mount(host.current.attachShadow({ mode: "open" }), props.label ?? "Code", {
            onChange: (source) => latest.current.onChange(source),
            onRun: () => latest.current.onRun(),
          }),
        );
      },
      () => setEditor("failed"),
    );
  }, [opened]);
  useEffect(() => mounted?.destroy, [mounted]);
  useLayoutEffect(() => opened && mounted?.open(opened.source), [mounted, opened]);
  useEffect(() => {
    // Without its grammar the editor only lacks colour.
    language.grammar().then(
      (grammar) =>
        language === latest.current.language && mounted?.setGrammar(grammar, language.indent),
      () => undefined,
    );
  }, [mounted, opened, language]);
  useLayoutEffect(() => spot && mounted?.show(spot), [mounted, spot]);

  return (
    <div class="editor" ref={host}>
      {editor === "failed" && (
        <p class="alert" role="alert">
          The editor did not load. Check the connection and reload the page; your drafts are safe.
        </p>
      )}
    </div>
  );
}
