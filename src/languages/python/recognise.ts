const OURS = [
  /^[ \t]*(async )?def \w+\s*[([]/,
  /^[ \t]*class \w+\s*(\(.*\))?\s*:\s*(#.*|pass)?$/,
  /^[ \t]*(from [\w.]+ import |import [\w.]+( as \w+)?(\s*,\s*[\w.]+)*\s*(#.*)?$)/,
  /^[ \t]*(for .+ in |(el)?if\b|while\b|with |try|else|except).*:\s*(#.*)?$/,
  /^[ \t]*print\b[ (].*[^;{]$/,
  /^[ \t]*#(?!!|include|define|pragma|if|endif|\w+\s*[=;(])/,
  /^[^;{/*]*\b(True|False|None|lambda \w*:|(range|len|input)\()[^;{]*$/,
];
const BRACES = /[;{]\s*(\/\/.*)?$|^\s*(\/\/|\/\*|(function|const|let|var) )|\bconsole\.log\(/;
const TEMPLATE = /(?<=[=(] ?)`[^`]*`/g;

/** A vote of the lines, since a comment or a string in one language may read as code in another. */
export function recognise(source: string): boolean {
  let lead = 0;
  for (const whole of source.replace(TEMPLATE, "").split(/\r\n?|\n/)) {
    const line = whole.slice(0, 200).trimEnd();
    const sign = OURS.findIndex((pattern) => pattern.test(line));
    if (sign >= 0) lead += sign < 4 ? 3 : 1;
    else if (BRACES.test(line)) lead -= /^\s*[\w.]+ = [[{]$/.test(line) ? 0 : 1;
  }
  return lead > 0;
}
