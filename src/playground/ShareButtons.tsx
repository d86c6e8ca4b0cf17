import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CopyLink } from "../debugger/CopyLink.tsx";
import { download } from "../debugger/controls/export.ts";
import { href } from "../text/href.ts";
import type { Code } from "./code.ts";
import { fileName } from "./files.ts";
import { pack } from "./share.ts";

export function Download({ code }: { code?: Code }): JSX.Element {
  return (
    <button
      type="button"
      class="tool"
      onClick={async () => code && download(await fileName(code), "text/plain", code.source)}
    >
      Download
    </button>
  );
}

interface Props {
  code?: Code;
  /** More keys for the link, such as `&step=12`. */
  extra(): string;
  onProblem(error: unknown): void;
}

/** The code is packed ahead of the click, because Safari copies only during the click itself. */
export function Share({ code, extra, onProblem }: Props): JSX.Element {
  const [packed, setPacked] = useState<string | Error>("");
  useLayoutEffect(() => {
    let current = true;
    const keep = (result: string | Error): unknown => current && setPacked(result);
    if (code) pack(code).then(keep, keep);
    return () => {
      current = false;
    };
  }, [code]);

  if (typeof packed !== "string") {
    return (
      <button type="button" class="tool" onClick={() => onProblem(packed)}>
        Copy link
      </button>
    );
  }
  return (
    <CopyLink link={() => `${location.origin}${href("/playground/")}#code=${packed}${extra()}`} />
  );
}
