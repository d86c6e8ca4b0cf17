import { Component } from "preact";

/** Redraws only when a prop changes. For the rows and cells of which there may be thousands. */
export abstract class Pure<Props> extends Component<Props> {
  override shouldComponentUpdate(next: Props): boolean {
    const keys = Object.keys({ ...this.props, ...next }) as (keyof Props)[];
    return keys.some((key) => next[key] !== this.props[key]);
  }
}
