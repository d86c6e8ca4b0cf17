import type { ComponentChildren, JSX } from "preact";
import { count } from "../../text/numbers.ts";
import { rove } from "../controls/keys.ts";
import { Fill } from "../panels/Fill.tsx";
import { Output } from "../panels/Output.tsx";
import type { Session } from "../session.ts";
import { arrange, Enlarge, PanelHead } from "./PanelHead.tsx";
import type { Heading, Plan } from "./plan.ts";
import "./views.css";

interface Props {
  session: Session;
  plan: Plan;
  /** Draws the view with this id, or the working state. */
  draw(id: string): ComponentChildren;
}

function Tabs({ session, plan: { tabs, main, large } }: Omit<Props, "draw">): JSX.Element {
  function choose({ id }: Heading): void {
    const follows = !!large && large === main?.id;
    arrange(session, { tab: id === tabs[0].id ? undefined : id, ...(follows && { large: id }) });
  }
  return (
    <div role="tablist" aria-label="Views" data-many={tabs.length > 4} onKeyDown={rove}>
      {tabs.map((tab) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          class="panel-title"
          aria-selected={tab.id === main?.id}
          tabIndex={tab.id === main?.id ? 0 : -1}
          onFocus={() => choose(tab)}
          onClick={() => choose(tab)}
        >
          {tab.title}
          {!!tab.count && <b> {count(tab.count)}</b>}
        </button>
      ))}
    </div>
  );
}

/** The picture and the views that share its place, above a strip for the state and the output. */
export function Views({ session, plan, draw }: Props): JSX.Element {
  const { tabs, main, second, offered, state, large } = plan;
  const { output } = session.view;
  const several = tabs.length > 1;
  const logs = tabs.some(({ id }) => id === "output" && id !== main?.id);
  return (
    <div class="views" data-pairable={!!offered} data-second={second?.id}>
      {main && (
        <div class="panel view" data-view={main.id} data-tabs={several}>
          <div class="panel-head">
            {several ? (
              <Tabs {...{ session, plan }} />
            ) : (
              <span class="panel-title">{main.title}</span>
            )}
            <Enlarge {...{ session, ...main }} />
            {offered && (
              <button
                type="button"
                class="panel-link views-pair"
                aria-pressed={!!second}
                onClick={() => arrange(session, { beside: second ? "none" : offered.id })}
              >
                {offered.title} beside
              </button>
            )}
          </div>
          <Fill {...(several && { role: "tabpanel", "aria-label": "Chosen view" })}>
            {draw(main.id)}
          </Fill>
        </div>
      )}
      {second && (
        <div class="panel view views-second" data-view={second.id} data-tabs={false}>
          <PanelHead {...{ session, ...second }} />
          <Fill>{draw(second.id)}</Fill>
        </div>
      )}
      <div class="views-strip">
        {state && (
          <div class="panel views-state">
            <PanelHead session={session} id="state" title="State" />
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
            <section aria-label="State" tabIndex={0}>
              {draw("state")}
            </section>
          </div>
        )}
        {logs && (!large || large === "timeline") && (
          <div class="panel views-output" data-empty={!output.total}>
            {output.total > 0 && <PanelHead session={session} id="output" title="Output" />}
            <Output output={output} />
          </div>
        )}
      </div>
    </div>
  );
}
