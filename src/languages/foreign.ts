const SIGNS: [language: string, sign: RegExp][] = [
  ["Python", /^[ \t]*def \w+\(.*:[ \t]*(#.*)?$/m],
  ["C or C++", /^#include\s*[<"]/m],
  ["Java or C#", /^[ \t]*public (class \w+|(static )?(void|int|bool|boolean) \w+\()/m],
];

/** The other language that a source seems to be in. Ask only about one that was refused. */
export function foreignLanguage(source: string): string | undefined {
  return SIGNS.find(([, sign]) => sign.test(source))?.[0];
}
