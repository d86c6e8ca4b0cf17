import type { Camera } from "./Camera.ts";
import type { Placed } from "./layout.ts";

export const ZOOM_STEP = 1.5;
const PAN_STEP = 80;

interface Actions {
  camera: Camera;
  focus(item: Placed | undefined): void;
  fold(item: Placed): void;
  go(item: Placed): void;
}

/** What a key does while `item` has the focus, if anything. */
export function actionOf(
  { key, shiftKey, altKey, metaKey, ctrlKey }: KeyboardEvent,
  item: Placed,
  placed: Placed[],
  { camera, focus, fold, go }: Actions,
): (() => void) | undefined {
  if (altKey || metaKey || ctrlKey) return;
  const index = placed.indexOf(item);
  const isOpen = item.children.length > 0;
  const zoomIn = (): void => camera.zoomBy(ZOOM_STEP, item);
  const keys: Record<string, () => void> = {
    ArrowDown: () => focus(placed[index + 1]),
    ArrowUp: () => focus(placed[index - 1]),
    ArrowRight: () => (isOpen ? focus(item.children[0]) : fold(item)),
    ArrowLeft: () => (isOpen && item.node.folds ? fold(item) : focus(item.parent)),
    Home: () => focus(placed[0]),
    End: () => focus(placed.at(-1)),
    Enter: () => go(item),
    " ": () => fold(item),
    "+": zoomIn,
    "=": zoomIn,
    "-": () => camera.zoomBy(1 / ZOOM_STEP, item),
    "0": () => camera.fit(),
    "Shift+ArrowDown": () => camera.pan(0, PAN_STEP),
    "Shift+ArrowUp": () => camera.pan(0, -PAN_STEP),
    "Shift+ArrowRight": () => camera.pan(PAN_STEP, 0),
    "Shift+ArrowLeft": () => camera.pan(-PAN_STEP, 0),
  };
  return (shiftKey && keys[`Shift+${key}`]) || keys[key];
}
