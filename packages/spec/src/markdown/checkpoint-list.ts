// A "Checkpoints" section: names of screenshots, what they should show, or things to check.
import { isCheckpointName } from '../sentence/checkpoint.ts';
import type { Content, Probe, Sentence } from '../structure/draft.ts';
import { hasQuoted, splitOutsideQuotes, unquote } from '../structure/quotes.ts';
import { isStatement } from '../structure/wording.ts';
import { type Numbered, withStepNamed } from './numbered.ts';

const AT_THE_END = 'Taken after the last step, since it names none. To take it earlier, write: After step 2: ';

export function readCheckpointList(items: Numbered[], steps: Sentence[], content: Content, probe: Probe): Numbered[] {
  const taken = steps
    .filter(({ text }) => /\b(checkpoint|screenshot)\b/i.test(text))
    .map(({ text }) => text.toLowerCase().replace(/["“”`*.]/g, ''));
  const unplaced: Numbered[] = [];
  const sentences = items.map(withStepNamed).flatMap((item): Numbered[] => {
    const { line, after } = item;
    const text = item.text.replace(/^checkpoint( \d+)?:\s*/i, '').replace(/:\*\*/, '**:');
    const [head = '', ...rest] = splitOutsideQuotes(text, /: | [-–—] /g);
    const named = withStepNamed({ line, text: head, after });
    const name = unquote(named.text.replace(/\.$/, ''));
    const description = rest.join(': ');
    if (!isCheckpointName(name) || isStatement(name)) return [{ ...item, isExpectation: true }];

    const isCheck = hasQuoted(description) && probe(description) === 'check';
    const isTaken = taken.some((step) => step.endsWith(` ${name.toLowerCase()}`));
    if (description && (isTaken || !isCheck)) content.prose.push({ line, text: `${name}: ${description}` });
    if (isTaken) return [];
    if (named.after === undefined) unplaced.push({ line, text: name });
    const checks = isCheck ? [{ line, text: description, after: named.after, isExpectation: true }] : [];
    return [...checks, { line, text: `Checkpoint: "${name}"`, after: named.after }];
  });
  for (const { line, text } of unplaced.slice(0, -1)) content.notices.push({ line, text, reason: AT_THE_END + text });
  return sentences;
}
