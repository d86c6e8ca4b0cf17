/** Where each move should land, found by looking at every step of a trace in turn. */

const COMPARE = {
  "=": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

function holds({ moment }, conditions) {
  const variables = { ...moment.outer, ...moment.stack[0].variables };
  return conditions.every(
    ({ variable, is, value }) =>
      typeof variables[variable] === "number" && COMPARE[is](variables[variable], value),
  );
}

/** Whether the counter goes up on the way from step `at` to the next. */
function rises(trace, at, counter) {
  return trace[at + 1]?.moment.counters[counter] > trace[at]?.moment.counters[counter];
}

export function stopsAt(trace, at, breakpoint) {
  if (breakpoint.kind === "watch") {
    const touched = rises(trace, at - 1, "marks") || rises(trace, at - 1, "unmarks");
    return touched && holds(trace[at - 1], breakpoint.when);
  }
  const { line, nth, when } = breakpoint;
  const { stop, moment } = trace[at];
  if (stop < 0 || stop !== trace.info.stops.findIndex((one) => one.line === line)) return false;
  if (nth !== undefined && (moment.hits[line] ?? 0) !== nth - 1) return false;
  return !when || holds(trace[at], [when]);
}

export function scan(trace, from, { by, back }, breakpoints) {
  const depth = Math.max(trace[from].moment.depth, 1);
  const arrived = {
    step: () => true,
    over: (at) => trace[at].moment.depth <= depth,
    out: (at) => trace[back ? at : at - 1].dip < depth,
    move: (at) => rises(trace, at - 1, "marks") || rises(trace, at - 1, "unmarks"),
    mark: (at) => rises(trace, at - 1, "marks"),
    solution: (at) => rises(trace, at - 1, "solutions"),
    "dead-end": (at) => rises(trace, at, "deadEnds"),
    breakpoint: () => false,
  }[by];
  const direction = back ? -1 : 1;
  for (let at = from + direction; trace[at]; at += direction) {
    if (arrived(at) || breakpoints.some((one) => stopsAt(trace, at, one))) return at;
  }
  return back ? 0 : trace.length - 1;
}

export function find(trace, from, place) {
  const earliest = (test) => {
    const at = trace.findIndex(test);
    return at < 0 ? trace.length - 1 : at;
  };
  const counted = (counter) => earliest(({ moment }) => moment.counters[counter] >= place.nth);
  switch (place.to) {
    case "step":
      return Math.min(place.step, trace.length - 1);
    case "end":
      return trace.length - 1;
    case "solution":
    case "mark":
    case "call":
      return counted(`${place.to}s`);
    case "dead-end":
      return earliest((_, at) => trace[at + 1]?.moment.counters.deadEnds >= place.nth);
    case "level":
      return earliest(({ moment }) => moment.level >= place.level);
    case "marked": {
      const at = trace.findLastIndex(
        (_, step) =>
          step <= from && rises(trace, step - 1, "marks") && holds(trace[step - 1], place.when),
      );
      return at < 0 ? from : at;
    }
    case "call-start":
      return trace.findLastIndex(({ dip }, at) => at < from && dip < trace[from].moment.depth) + 1;
  }
}
