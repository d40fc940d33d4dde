import type { Problem } from './problem.ts';
import { SentenceReader } from './sentence/reader.ts';
import { Unclear } from './sentence/unclear.ts';
import { type Sentence, STEP_MARKER, type Structure } from './structure/read-structure.ts';

/** Prose and headings that are most likely steps which lost their list marker. Left as they are, they would be skipped. */
export function straySteps({ prose, sections, sentences: [firstStep] }: Structure): Problem[] {
  const isBelow = ({ line }: Sentence): boolean => firstStep !== undefined && line > firstStep.line;
  // Above the steps, "The total should be …" states the intent. "Clear filters" is a fair heading for a section.
  const strays = [
    ...prose.filter((line) => readsAs(line, 'action') || (isBelow(line) && readsAs(line, 'check'))),
    ...sections.filter((line) => readsAs(line, 'check') || (STEP_MARKER.test(line.text) && readsAs(line, 'action'))),
  ];
  return strays.map((sentence) => ({
    ...sentence,
    reason: 'This reads as a step, but stands outside the list of steps. Make it an item, or reword it.',
  }));
}

function readsAs({ text }: Sentence, sort: 'action' | 'check'): boolean {
  const instructions = new SentenceReader().read(text.replace(STEP_MARKER, ''));
  if (instructions instanceof Unclear) return false;
  // "Checks the pricing page" is prose, though it reads as ticking a box.
  const kinds = instructions
    .map(({ instruction }) => instruction?.$case ?? '')
    .filter((kind) => kind !== 'setChecked' || /["“`]/.test(text));
  return kinds.some((kind) => kind.startsWith('expect') === (sort === 'check'));
}
