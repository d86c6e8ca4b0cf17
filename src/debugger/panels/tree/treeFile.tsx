import { render } from "preact";
import { layout } from "./layout.ts";
import type { Node, Rules } from "./node.ts";
import { WholeTree } from "./WholeTree.tsx";

const SLIDE = { width: 1280, height: 720 };

/** The tree as an SVG file that needs no style sheet, in the light theme's colours for paper. */
export function treeFile(roots: Node[], rules: Rules, name: string): string {
  const host = document.createElement("div");
  render(
    <WholeTree
      layout={layout(roots, rules, SLIDE, { least: 0, read: 1, most: 1.5 })}
      {...{ rules, name }}
    />,
    host,
  );

  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.colorScheme = "light";
  const colours = new Map<string, string>();
  for (const attribute of ["fill", "stroke"]) {
    for (const element of host.querySelectorAll(`[${attribute}*="var("]`)) {
      const token = element.getAttribute(attribute) as string;
      if (!colours.has(token)) {
        probe.style.color = token;
        colours.set(token, getComputedStyle(probe).color);
      }
      element.setAttribute(attribute, colours.get(token) as string);
    }
  }
  probe.remove();
  // XML has no way to write most control characters, and a reader's strings may hold them.
  return new XMLSerializer().serializeToString(host.children[0]).replace(/\p{Cc}/gu, " ");
}
