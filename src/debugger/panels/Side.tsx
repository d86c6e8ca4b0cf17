import type { ComponentChildren, JSX } from "preact";
import { hasTag } from "../../languages/listing.ts";
import { rove } from "../controls/keys.ts";
import type { Panel } from "../parts.ts";
import type { Setup } from "../puzzle.ts";
import { Fill } from "./Fill.tsx";
import { Solutions } from "./solutions/Solutions.tsx";
import { Stack, type StackProps } from "./stack/Stack.tsx";
import { Tree } from "./tree/Tree.tsx";

const TITLES = { stack: "Call stack", tree: "Tree", solutions: "Solutions" };

type Tab = keyof typeof TITLES;

/** The side panels asked for, in that order, less those that this program could never fill. */
export function tabsFor(panels: readonly Panel[], { listing }: Setup): Tab[] {
  return panels.filter(
    (panel): panel is Tab =>
      panel in TITLES && (panel !== "solutions" || hasTag(listing, "solution")),
  );
}

interface Props extends StackProps {
  tabs: Tab[];
  /** Shown beneath, whichever tab is chosen. */
  children?: ComponentChildren;
}

export function Side({ tabs, children, ...props }: Props): JSX.Element {
  const { session, lit, onPoint } = props;
  const { arrangement, send } = session;
  const tab = tabs.find((id) => id === arrangement.tab) ?? tabs[0];
  const choose = (id: Tab): void =>
    send({
      type: "arrange",
      arrangement: { ...arrangement, tab: id === tabs[0] ? undefined : id },
    });
  const several = tabs.length > 1;
  return (
    <div class="panel debugger-side" data-tab={tab} data-tabs={tabs.join()}>
      {several ? (
        <div class="panel-head" role="tablist" aria-label="Views" onKeyDown={rove}>
          {tabs.map((id) => (
            <button
              key={id}
              type="button"
              role="tab"
              class="panel-title"
              aria-selected={id === tab}
              tabIndex={id === tab ? 0 : -1}
              onFocus={() => choose(id)}
              onClick={() => choose(id)}
            >
              {TITLES[id]}
            </button>
          ))}
        </div>
      ) : (
        <div class="panel-head">
          <span class="panel-title">{TITLES[tab]}</span>
        </div>
      )}
      <Fill {...(several && { role: "tabpanel", "aria-label": "Chosen view" })}>
        {tab === "stack" && <Stack {...props} />}
        {tab === "tree" && <Tree {...{ session, lit, onPoint }} />}
        {tab === "solutions" && <Solutions session={session} />}
      </Fill>
      {children}
    </div>
  );
}
