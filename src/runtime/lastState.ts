import type { Guide } from "./explanation.ts";
import type { Player, Task } from "./history/player.ts";
import type { Moment } from "./moment.ts";
import { passed } from "./travel/events.ts";
import { last } from "./travel/scan.ts";

const FRAMES = 4;
/** Looking back restores several checkpoints, which a larger state makes too slow. */
const MOST_BYTES = 2_000_000;

/** Finds the moment at which a search call last returned, since its locals are gone afterwards. */
export class LastState {
  readonly #search: string[];
  /** The answer for every step after the moment's, up to `until`. */
  #known?: { moment?: Moment; until: number };

  constructor({ search }: Guide) {
    this.#search = search;
  }

  isWanted({ stack, depth, step }: Moment): boolean {
    const search = this.#search;
    return (
      step > 0 &&
      search.length > 0 &&
      stack.length === depth &&
      !stack.some(({ name }) => search.includes(name))
    );
  }

  *before(player: Player, step: number): Task<Moment | undefined> {
    const known = step > (this.#known?.moment?.step ?? -1) ? this.#known : undefined;
    if (known && step <= known.until) return known.moment;
    const { checkpoints } = player.history;
    if (checkpoints.isSlow(step) || (checkpoints.at(step)?.bytes ?? 0) > MOST_BYTES)
      return undefined;

    const { stops, functions, owners = [] } = player.execution.info;
    const returns = stops.flatMap(({ kind }, stop) =>
      kind === "return" && this.#search.includes(functions[owners[stop]]) ? stop : [],
    );
    const sighting = yield* last(player, [passed(returns, "before", {})], known?.until ?? 0, step);
    if (sighting) yield* player.seek(sighting.span.from);
    this.#known = {
      moment: sighting ? player.execution.moment(FRAMES) : known?.moment,
      until: step,
    };
    return this.#known.moment;
  }
}
