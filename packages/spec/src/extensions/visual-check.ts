// The two ways to write a check that only a model can judge.
import { SentenceReader } from '../sentence/reader.ts';
import { Unclear } from '../sentence/unclear.ts';
import { asksForAction, asksOnlyForCheck, unquoted } from './wording.ts';

export const VISUAL_CHECK = 'Visual check:';

const KEYWORD = /^\s*(?:(?:given|when|then|and|but)\s+)?/i;
const LABEL = /^\**visual check\**\s*:\**\s*/i;
/** Not "the icon that looks like a gear", which names an element. */
const LOOKS_LIKE = /(?<!\b(?:that|which) )\blooks? like\b/;

/** What the screenshot must show; undefined for a sentence of another kind. */
export function claimOf(sentence: string): string | Unclear | undefined {
  const statement = sentence.replace(KEYWORD, '');
  const isLabelled = LABEL.test(statement);
  const claim = statement.replace(LABEL, '').trim();
  const isStatement = asksOnlyForCheck(claim) || !asksForAction(claim);
  if (!isLabelled && !(LOOKS_LIKE.test(unquoted(claim)) && isStatement)) return undefined;
  if (claim === '') return new Unclear(`Say what must be seen: ${VISUAL_CHECK} the chart is a rising line`);
  const [, ...further] = unquoted(claim).split(/[,;.] | and | then /);
  return further.some(isAction)
    ? new Unclear('A visual check does nothing on the page. Give the action a step of its own.')
    : claim;
}

function isAction(clause: string): boolean {
  const steps = new SentenceReader().read(clause.replaceAll('""', '"x"'));
  return !(steps instanceof Unclear) && steps.some(({ instruction }) => !instruction?.$case.startsWith('expect'));
}
