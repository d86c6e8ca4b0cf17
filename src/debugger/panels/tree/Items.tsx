import type { JSX } from "preact";
import { Pure } from "../Pure.ts";
import type { Placed } from "./layout.ts";
import { lookOf, nameOf, type Rules } from "./node.ts";
import { boxOf } from "./Shapes.tsx";

interface ItemProps extends ReturnType<typeof boxOf> {
  name: string;
}

class Item extends Pure<ItemProps> {
  override render({ name, ...attributes }: ItemProps): JSX.Element {
    return (
      <rect role="treeitem" aria-label={name} {...attributes}>
        <title>{name}</title>
      </rect>
    );
  }
}

interface Props {
  placed: Placed[];
  rules: Rules;
  /** The id of the node that Tab leads to. */
  tabStop?: string;
}

/** A box for each node, in the order of the search. Their events are handled above. */
export class Items extends Pure<Props> {
  override render({ placed, rules, tabStop }: Props): JSX.Element {
    return (
      <g role="tree" aria-label="Search tree" class="tree-items" stroke-width={1.5}>
        {placed.map((item) => {
          const { node } = item;
          const isOpen = node.children.length > 0;
          return (
            <Item
              key={node.id}
              name={nameOf(node, rules)}
              tabindex={node.id === tabStop ? 0 : -1}
              aria-level={item.level + 1}
              aria-setsize={item.siblings}
              aria-posinset={item.position}
              aria-expanded={isOpen || node.folds ? isOpen : undefined}
              aria-selected={node.state === "current"}
              data-id={node.id}
              data-node={lookOf(node)}
              {...boxOf(item)}
            />
          );
        })}
      </g>
    );
  }
}
