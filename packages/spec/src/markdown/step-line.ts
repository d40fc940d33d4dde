// One line of a list or a cell -> its action, and what is expected of it.
import type { Line, Probe, Sentence } from '../structure/draft.ts';
import { isQuoted, maskQuoted, splitOutsideQuotes } from '../structure/quotes.ts';
import { isBlank, isStatement } from '../structure/wording.ts';

const EXPECTED =
  /(?<=[\s(])\(?[*_]{0,2}(?:expected(?: results?| outcome)?|expect|(?<=[.(–—-] ?[*_]{0,2})result)[*_]{0,2}:[*_]{0,2}/i;
const ARROW = /-{1,2}>|=>|[→⇒➔➜⟶]/g;

export function sentencesOf({ line, text }: Line, probe: Probe): Sentence[] {
  const found = EXPECTED.exec(maskQuoted(text));
  if (!found) return splitAtArrows({ line, text }, probe);
  const action = text
    .slice(0, found.index)
    .replace(/(-{1,2}>|=>|[→⇒,;|–—-])? ?$/, '')
    .trim();
  const rest = text.slice(found.index + found[0].length).trim();
  const expected = found[0].startsWith('(') ? rest.replace(/\)\.?$/, '') : rest;
  return [
    ...(action ? splitAtArrows({ line, text: action }, probe) : []),
    ...(isBlank(expected) ? [] : [{ line, text: expected, isExpectation: true }]),
  ];
}

/** An arrow leads to an outcome or to the next action. Between two names, as in `File -> Save`, it is a path through menus. */
function splitAtArrows({ line, text }: Line, probe: Probe): Sentence[] {
  const [first = '', ...pieces] = splitOutsideQuotes(text, ARROW);
  if (pieces.length === 0) return [{ line, text }];
  const sentences: Sentence[] = first ? [{ line, text: first }] : [];
  for (const piece of pieces.filter(Boolean)) {
    const previous = sentences.at(-1);
    const kind = piece.includes(' ') && !isQuoted(piece) ? probe(piece) : undefined;
    const isText =
      isQuoted(piece.replace(/\.$/, '')) &&
      !/^(click|select|choose|open|go to)s? (on )?"+$/i.test(maskQuoted(previous?.text ?? ''));
    if (kind === 'action' || kind === 'opening') sentences.push({ line, text: piece });
    else if (!previous || kind === 'check' || isText || isStatement(piece))
      sentences.push({ line, text: piece, isExpectation: true });
    else previous.text += ` > ${piece}`;
  }
  return sentences;
}
