import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { count } from "../../text/numbers.ts";
import { rove } from "../controls/keys.ts";
import { Fill } from "../panels/Fill.tsx";
import { Output } from "../panels/Output.tsx";
import type { Session } from "../session.ts";
import { arrange, Enlarge, PanelHead } from "./PanelHead.tsx";
import type { Heading, Plan } from "./plan.ts";
import "./views.css";
import "./strip.css";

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
    <div role="tablist" aria-label="Views" onKeyDown={rove}>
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

/** Keeps the greatest height that it has needed, so that the picture above it does not bob about. */
function Strip({ children }: { children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const section = box.current as HTMLElement;
    let width = 0;
    const observer = new ResizeObserver(() => {
      if (width !== section.offsetWidth) section.style.minHeight = "";
      width = section.offsetWidth;
      section.style.minHeight = `min(${section.offsetHeight}px, var(--strip))`;
    });
    observer.observe(section);
    return () => observer.disconnect();
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section ref={box} aria-label="State" tabIndex={0}>
      {children}
    </section>
  );
}

/** The picture and the views that share its place, above a strip for the state and the output. */
export function Views({ session, plan, draw }: Props): JSX.Element {
  const { tabs, main, second, offered, state } = plan;
  const { output } = session.view;
  const several = tabs.length > 1;
  return (
    <div
      class="views"
      data-view={main?.id}
      data-second={second?.id}
      data-pairable={!!offered}
      data-tabs={tabs.length > 3 ? "many" : several ? "few" : "one"}
    >
      {main && (
        <>
          <div class="panel-head views-head">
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
          <div class="panel views-main">
            <Fill {...(several && { role: "tabpanel", "aria-label": "Chosen view" })}>
              {draw(main.id)}
            </Fill>
          </div>
        </>
      )}
      {second && (
        <div class="panel views-second">
          <PanelHead {...{ session, ...second }} />
          <Fill>{draw(second.id)}</Fill>
        </div>
      )}
      <div class="views-strip">
        {state && (
          <div class="panel views-state">
            <PanelHead session={session} id="state" title="State" />
            <Strip key={session.setup.name}>{draw("state")}</Strip>
          </div>
        )}
        {plan.output === "strip" && (
          <div class="panel views-output" data-empty={!output.total}>
            {output.total > 0 && <PanelHead session={session} id="output" title="Output" />}
            <Output output={output} />
          </div>
        )}
      </div>
    </div>
  );
}
