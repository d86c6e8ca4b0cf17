/** Runs a program on plain Pyodide and on the engine, so that the two can be compared. */
import { loadPyodide } from "pyodide";
import { load } from "../../src/languages/engines.ts";
import { prepare } from "../../src/languages/prepare.ts";

const NATIVE = `
import io, sys, traceback, types, warnings
warnings.simplefilter("ignore", SyntaxWarning)

def run(source, given):
    main = types.ModuleType("__main__")
    saved = sys.stdin, sys.stdout, sys.modules["__main__"]
    out = io.StringIO()
    sys.stdin, sys.stdout, sys.modules["__main__"] = io.StringIO(given), out, main
    error = None
    try:
        exec(compile(source, "main.py", "exec"), vars(main))
    except Exception as raised:
        report = traceback.TracebackException.from_exception(raised)
        line = [frame.lineno for frame in report.stack if frame.filename == "main.py"][-1]
        error = f"{line}: {''.join(report.format_exception_only()).rstrip()}"
    finally:
        sys.stdin, sys.stdout, sys.modules["__main__"] = saved
        sys.setrecursionlimit(1000)
    return [out.getvalue(), error]
run
`;

let native = null;

export async function natively(source, input = "") {
  native ??= loadPyodide({ env: { PYTHONHASHSEED: "0" } }).then((python) =>
    python.runPython(NATIVE),
  );
  const [text, error] = (await native)(source, input).toJs();
  return { lines: text ? text.replace(/\n$/, "").split("\n") : [], error: error ?? undefined };
}

export async function started(source, input = "") {
  const { prepared } = await prepare({ name: "main.py", source, input });
  return load(prepared, { keepAll: true });
}

export function resultOf(execution) {
  const { output, outcome } = execution.moment(1);
  const error = outcome.kind === "returned" ? undefined : `${outcome.line}: ${outcome.message}`;
  return { lines: output.lines, error };
}

export function finish(execution) {
  while (execution.stop >= 0) execution.run(1e6);
  return execution;
}

/**
 * Reaches the end in `parts` stretches of uneven length. After each it looks, takes a checkpoint,
 * runs on, and then goes on from the checkpoint in another execution.
 */
export function travelled(start, steps, parts, seed = 1, onMoment = (_) => {}) {
  let [execution, other] = [start(), start()];
  let random = seed;
  while (execution.stop >= 0) {
    random = (random * 48271) % 2147483647;
    execution.run(1 + (random % Math.ceil((2 * steps) / parts)));
    onMoment(execution.moment(50));
    const checkpoint = execution.checkpoint();
    execution.run(7);
    other.restore(checkpoint);
    [execution, other] = [other, execution];
  }
  return execution;
}
