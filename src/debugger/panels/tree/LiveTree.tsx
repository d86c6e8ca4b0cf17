import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { count, plural } from "../../../text/numbers.ts";
import { download } from "../../controls/export.ts";
import { NotLoaded } from "../../NotLoaded.tsx";
import { arrival } from "./arrival.ts";
import { Canvas } from "./Canvas.tsx";
import type { Placed } from "./layout.ts";
import type { TreeProps } from "./Tree.tsx";
import { TreeMenu } from "./TreeMenu.tsx";
import { treeFile } from "./treeFile.tsx";
import { ZOOM_STEP } from "./treeKeys.ts";
import { useCamera } from "./useCamera.ts";
import { useGestures } from "./useGestures.ts";
import { type Built, type Folds, MOST_NODES, useTree } from "./useTree.ts";

const AT_FIRST: Folds = { opened: new Map() };

function leftOut(tree: Built, folds: Folds): string | undefined {
  if (tree.above) return `Not shown: the outer ${plural(tree.above, ["call", "calls"])}.`;
  if (folds.all !== "unfolded" || tree.whole) return;
  return `Only the first ${count(MOST_NODES)} nodes are unfolded.`;
}

export function LiveTree({ session, lit, onPoint }: TreeProps): JSX.Element {
  const { setup, view } = session;
  const rules = useMemo(
    () => ({ tree: setup.tree, totals: setup.totals }),
    [setup.run, setup.tree],
  );
  const [chosen, setChosen] = useState({ run: setup.run, folds: AT_FIRST });
  const folds = chosen.run === setup.run ? chosen.folds : AT_FIRST;
  const [tree, stale] = useTree(session, folds);
  const box = useRef<HTMLDivElement>(null);
  const toggled = useRef<string | undefined>(undefined);
  const viewing = useCamera(box, tree, rules, toggled);
  const { camera, picture, followed } = viewing;
  const gestures = useGestures(box, camera);
  const remark = tree && !stale && leftOut(tree, folds);

  useEffect(() => {
    toggled.current = undefined;
  }, [view.step]);

  function choose(next: Folds, id?: string): void {
    toggled.current = id;
    setChosen({ run: setup.run, folds: next });
  }

  function fold({ node, level, x }: Placed): void {
    if (!node.folds && node.state !== "more") return;
    const opened = new Map(folds.opened).set(node.id, !node.children.length);
    const elder = picture.placed.findLast((item) => item.level === level && item.x < x);
    choose({ ...folds, opened }, node.folds ? node.id : elder?.node.id);
  }

  function go(item: Placed): void {
    const { branch, square } = item.node;
    const travel = (step: number): void =>
      session.send({ type: "travel", move: { to: "step", step } });
    if (branch) arrival(session, branch, square).then(travel, () => travel(branch.step));
    else fold(item);
  }

  function refold(next: Folds): void {
    camera.mode = next.all === "unfolded" ? "whole" : "auto";
    choose(next);
  }

  function save(): void {
    const file = treeFile(tree?.roots ?? [], rules, `Search tree: ${setup.title}`);
    download(`search-tree-step-${tree?.step ?? 0}.svg`, "image/svg+xml", file);
  }

  const zoomButton = (name: string, sign: string, factor: number): JSX.Element => (
    <button
      type="button"
      class="tool"
      aria-label={`Zoom tree ${name}`}
      onClick={() => camera.zoomBy(factor, view.outcome ? undefined : followed)}
    >
      {sign}
    </button>
  );

  return (
    <div class="tree">
      <div class="tree-bar">
        <div class="tree-control">{setup.tree.control?.()}</div>
        {zoomButton("out", "−", 1 / ZOOM_STEP)}
        {zoomButton("in", "+", ZOOM_STEP)}
        <button type="button" class="tool" onClick={() => camera.fit()}>
          Fit
        </button>
        <TreeMenu
          folds={folds}
          hidesCalls={!!setup.tree.functions}
          onFolds={refold}
          onExport={save}
        />
      </div>
      {gestures === "failed" && <NotLoaded what="Dragging and pinching" />}
      <div class="tree-box" ref={box} aria-busy={stale} data-gestures={gestures}>
        {tree?.problem ? (
          <p role="alert" class="alert">
            The tree could not be drawn: {tree.problem}
          </p>
        ) : picture.placed.length > 0 ? (
          <Canvas {...viewing} {...{ rules, lit, onPoint }} onGo={go} onFold={fold} />
        ) : (
          <p class="tree-empty">
            {tree ? "The tree grows here as the search runs." : "Drawing the tree…"}
          </p>
        )}
        {remark && <p class="tree-remark">{remark}</p>}
      </div>
    </div>
  );
}
