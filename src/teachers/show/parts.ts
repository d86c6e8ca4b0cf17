import { cannotUse } from "../../debugger/cannotUse.ts";
import { readLink } from "../../debugger/links.ts";
import { CONTROLS, type Control, PANELS, type Panel } from "../../debugger/parts.ts";

/** What an embedded debugger shows. A list that is absent means the usual ones. */
export interface Parts {
  panels?: Panel[];
  controls?: Control[];
  problems: string[];
}

export function readParts(hash: string): Parts {
  const { params } = readLink(hash);
  const problems: string[] = [];
  function read<Name extends string>(key: string, names: readonly Name[]): Name[] | undefined {
    const typed = (params[key] ?? "")
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean);
    for (const name of typed) {
      if (names.includes(name as Name)) continue;
      problems.push(cannotUse(key, name, `it must be among ${names.join(", ")}`));
    }
    const known = names.filter((name) => typed.includes(name));
    return known.length > 0 ? known : undefined;
  }
  return { panels: read("panels", PANELS), controls: read("controls", CONTROLS), problems };
}

export function writeParts({ panels, controls }: Parts): string {
  return [panels && `panels=${panels}`, controls && `controls=${controls}`]
    .filter(Boolean)
    .join("&");
}
