import { closest, distance } from 'fastest-levenshtein';

/** One slip in this many letters is still the same word. */
const LETTERS_PER_SLIP = 3;

/** Which of the known words this one is a misspelling of, if any. */
function meantBy(word: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const nearest = known.find((each) => each.toLowerCase() === word.toLowerCase()) ?? closest(word, known);
  const slips = distance(word.toLowerCase(), nearest.toLowerCase());
  return slips <= Math.ceil(Math.max(word.length, nearest.length) / LETTERS_PER_SLIP) ? nearest : undefined;
}

/** To end a complaint about a word with. It is empty if nothing known is like the word. */
export function suggestionFor(word: string, known: readonly string[]): string {
  const meant = meantBy(word, known);
  return meant === undefined ? '' : `. Did you mean "${meant}"?`;
}
