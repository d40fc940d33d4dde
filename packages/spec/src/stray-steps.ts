import type { Problem } from './problem.ts';
import type { Content, Line, Probe } from './structure/draft.ts';
import { hasQuoted } from './structure/quotes.ts';
import { asksToCheck, isHandsOn } from './structure/wording.ts';

/** Prose and headings that are most likely steps which lost their list marker. Left as they are, they would be skipped. */
export function straySteps({ prose, headings, sentences }: Content, probe: Probe): Problem[] {
  const firstLine = sentences.find(({ role }) => !role)?.line ?? Number.POSITIVE_INFINITY;
  const isStray = ({ line, text, isLoose }: Line): boolean => {
    if (!isLoose) return false;
    if (line > firstLine) return isHandsOn(text) || asksToCheck(text) || probe(text) !== undefined;
    // Above the steps, "The total should be …" and "Search for a book" state the intent.
    const kind = probe(text.replace(/^(g\w{3,4}|wh?\w{1,2}n) (?=I )/i, ''));
    return (kind === 'opening' && text.includes('/')) || (kind === 'action' && (isHandsOn(text) || hasQuoted(text)));
  };
  const strays = [
    ...prose.filter(isStray),
    ...headings.filter(({ text }) => hasQuoted(text) && probe(text) === 'check'),
  ];
  const reason = 'This reads as a step, but stands outside the list of steps. Make it one of them, or reword it.';
  return strays.map(({ line, text }) => ({ line, text, reason }));
}
