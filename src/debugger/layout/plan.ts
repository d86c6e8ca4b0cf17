import { hasTag } from "../../languages/listing.ts";
import type { Arrangement } from "../arrangement.ts";
import type { Panel } from "../parts.ts";
import type { Setup, Tab } from "../puzzle.ts";

export type Heading = Omit<Tab, "draw">;

/** Which panels are drawn. The style sheets decide where, from the room that there is. */
export interface Plan {
  code: boolean;
  variables: boolean;
  stack: boolean;
  state: boolean;
  /** The views that take turns in the picture's place. */
  tabs: Heading[];
  main?: Heading;
  /** A view drawn beside the main one. */
  second?: Heading;
  /** The view that the reader may have beside the main one, or not. */
  offered?: Heading;
  /** Whether the views need the stack's column, so that it goes beneath the code. */
  broad: boolean;
  large?: string;
  /** Where the output goes while its tab is not chosen. */
  output?: "strip" | "stack";
}

/** The views asked for, less those that this program could never fill. */
function viewsOf(panels: readonly Panel[], setup: Setup): Heading[] {
  const { picture, listing, state, solutionText, tabs = [] } = setup;
  const has = (panel: Panel): boolean => panels.includes(panel);
  const solves = !!solutionText || hasTag(listing, "solution");
  return [
    has("board") && picture && { id: "board", title: "Board" },
    (has("tree") || (has("board") && !picture)) && { id: "tree", title: "Tree" },
    has("solutions") && solves && { id: "solutions", title: "Solutions" },
    has("output") && listing.prints && { id: "output", title: "Output" },
    has("variables") && state && { id: "variables", title: "Variables" },
    ...(has("code") ? tabs : []),
  ].flatMap((view) => view || []);
}

/**
 * `needed` is the panel in which a question is to be answered, so that it is never hidden. A run
 * that has `printed` and ended leaves the stack's place to its output.
 */
export function planOf(
  panels: readonly Panel[],
  setup: Setup,
  { tab, beside, large }: Arrangement,
  printed: boolean,
  needed?: "board" | "code",
): Plan {
  const views = viewsOf(panels, setup);
  const named = (id?: string): Heading | undefined => views.find((view) => view.id === id);
  const stack = panels.includes("stack");
  const code = panels.includes("code");
  // With no stack to make room for, the second view is always shown.
  const partner = !stack && !setup.state && named("board") ? views[1] : undefined;
  const tabs = views.filter((view) => view !== partner);
  const main = named(needed) ?? tabs.find(({ id }) => id === tab) ?? tabs[0];
  const onBoard = main?.id === "board";
  const offered = partner ? undefined : named(onBoard ? "tree" : "board");
  // The board stays in view unless it is sent away. The tree waits to be asked for.
  const usually = !onBoard || !!setup.state || beside === "tree";
  const paired = !!offered && usually && beside !== "none";
  const logs = tabs.some(({ id }) => id === "output" && id !== main?.id);
  const plan: Plan = {
    output: logs ? (stack && printed ? "stack" : "strip") : undefined,
    ...{ code, stack, tabs, main, offered },
    variables: panels.includes("variables") && !named("variables"),
    state: !!setup.state && panels.includes("board"),
    second: partner ?? (paired ? offered : undefined),
    broad: code && stack && (paired || main?.id === "tree" || !!setup.state),
  };
  return large && (needed ?? large) === large ? enlarged(plan, large, named(large)) : plan;
}

function enlarged(plan: Plan, large: string, view?: Heading): Plan {
  const none = { code: false, variables: false, stack: false, state: false };
  const alone = { ...none, large, tabs: [], broad: false };
  if (view) return { ...alone, main: view, tabs: plan.tabs.includes(view) ? plan.tabs : [view] };
  if (large === "timeline") return { ...plan, large };
  const panel = (Object.keys(none) as (keyof typeof none)[]).find((id) => id === large && plan[id]);
  if (!panel) return plan;
  const output = panel === "stack" ? plan.output : undefined;
  return {
    ...alone,
    output,
    [panel]: true,
    ...(panel === "code" && { variables: plan.variables }),
  };
}
