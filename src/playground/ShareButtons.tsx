import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CopyLink } from "../debugger/CopyLink.tsx";
import { download } from "../debugger/controls/export.ts";
import { Popover } from "../debugger/controls/Popover.tsx";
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
  place(): string;
  onProblem(error: unknown): void;
  /** More for the menu. */
  children?: ComponentChildren;
}

/** The code is packed ahead of the click, because Safari copies only during the click itself. */
export function Share({ code, place, onProblem, children }: Props): JSX.Element {
  const [packed, setPacked] = useState<string | Error>("");
  useLayoutEffect(() => {
    let current = true;
    const keep = (result: string | Error): unknown => current && setPacked(result);
    if (code) pack(code).then(keep, keep);
    return () => {
      current = false;
    };
  }, [code]);

  const link = (page: string): string => `${href(page)}#code=${packed}${place()}`;
  const isPacked = typeof packed === "string";
  return (
    <>
      {isPacked ? (
        <CopyLink link={() => location.origin + link("/playground/")} />
      ) : (
        <button type="button" class="tool" onClick={() => onProblem(packed)}>
          Copy link
        </button>
      )}
      <Popover name="Share" label="Share" help="Download this code, embed it, or compare it.">
        {() => (
          <div class="playground-share">
            {children}
            {isPacked && (
              <>
                <a class="tool" href={link("/embed/")} target="_blank" rel="noopener">
                  Embed
                </a>
                <a
                  class="tool"
                  href={`${href("/compare/")}#left.code=${packed}&right.code=${packed}`}
                >
                  Compare
                </a>
              </>
            )}
          </div>
        )}
      </Popover>
    </>
  );
}
