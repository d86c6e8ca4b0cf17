/** How typed words are matched with a page's, both to rank a section and to land in it. */

export interface Word {
  /** In lower case, with no accents or apostrophes. */
  plain: string;
  stem: string;
  /** Where it is in the text. */
  from: number;
  to: number;
}

/** The words to look for. While the reader is typing, the last may be only a beginning. */
export interface Phrase {
  terms: Word[];
  isOpen?: boolean;
}

export interface Match {
  /** Each word that one of the terms matches. */
  found: Word[];
  /** The best place: the whole phrase, or else the first of its rarest term. */
  place: Word[];
  isTogether: boolean;
  /** Whether every term is matched as a whole word. */
  isWhole: boolean;
}

const SMALL_WORDS = new Set(
  "a an and are do does for how i in is it my of on or the to what whats why with".split(" "),
);

function stemOf(plain: string): string {
  return plain
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=..[^s])s$/, "")
    .replace(/(?<=...)(ation|ing|ion|ive|ed|e)$/, "")
    .replace(/(?<=..)([^aeiou\d])\1$/, "$1");
}

export function wordsOf(text: string): Word[] {
  return [...text.matchAll(/\d+(,\d{3})+|[\p{L}\p{M}\d]+(['’]\p{L}+)?/gu)].map(
    ({ 0: word, index }) => {
      const plain = word
        .normalize("NFD")
        .toLowerCase()
        .replace(/['’,\p{M}]/gu, "");
      return { plain, stem: stemOf(plain), from: index, to: index + word.length };
    },
  );
}

/** The words of a question that say what it is about. */
export function termsOf(text: string): Word[] {
  const words = wordsOf(text);
  const terms = words.filter(({ plain }) => !SMALL_WORDS.has(plain));
  return terms.length > 0 ? terms : words;
}

/** Where a phrase is among some words, unless one of its terms is missing from them and `nearby`. */
export function match(
  { terms, isOpen }: Phrase,
  all: Word[],
  nearby: Word[] = [],
): Match | undefined {
  const keepsSmall = terms.some(({ plain }) => SMALL_WORDS.has(plain));
  const words = all.filter(({ plain }) => keepsSmall || !SMALL_WORDS.has(plain));
  const last = terms.at(-1) as Word;
  const isWhole = !isOpen || last.plain.length < 2 || words.some(({ stem }) => stem === last.stem);
  const fits = (term: Word, word?: Word): boolean =>
    word?.stem === term.stem || (!isWhole && term === last && !!word?.plain.startsWith(term.plain));

  const places = terms.map((term) => words.filter((word) => fits(term, word)));
  const isMissing = (term: Word, at: number): boolean =>
    places[at].length === 0 && !nearby.some((word) => fits(term, word));
  const [rarest] = places.filter(({ length }) => length).toSorted((a, b) => a.length - b.length);
  if (!rarest || terms.some(isMissing)) return;
  const start = words.findIndex((_, at) => terms.every((term, i) => fits(term, words[at + i])));
  const place = start < 0 ? [rarest[0]] : words.slice(start, start + terms.length);
  return { found: places.flat(), place, isTogether: start >= 0, isWhole };
}
