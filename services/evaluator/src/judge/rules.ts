// From the model's answers to verdicts. Pure.
import { type Change, Judgement, Outcome, type Verdict } from '@visual-uat/contracts';
import type { Finding } from './answer-source.ts';
import { namesChange } from './naming.ts';
import { findQuote } from './quote.ts';

export type Ruling = Omit<Verdict, 'checkpoint' | 'breakage'>;

/** Apart from the threshold for passing: to pass more readily is no wish to fail more readily. */
const FAIL_THRESHOLD = 0.95;

export const UNAVAILABLE = 'LLM evaluation unavailable';

export const UNSTABLE = Judgement.create({
  outcome: Outcome.REVIEW,
  reason: 'It changes by itself on current, and did not on base. No model decides that.',
});

export function judgementOf(change: Change, finding: Finding, intent: string, passThreshold: number): Judgement {
  if ('failure' in finding) return Judgement.create({ outcome: Outcome.REVIEW, reason: finding.failure });
  const { answer, model, remembered } = finding;
  const { verdict, confidence, reason } = answer;
  const judged = (outcome: Outcome, more?: Partial<Judgement>): Judgement =>
    Judgement.create({ outcome, confidence, reason, model, remembered, ...more });
  const review = (why: string): Judgement => judged(Outcome.REVIEW, { reason: `${reason} (${why})`.trim() });

  if (verdict === 'regression') {
    return confidence >= FAIL_THRESHOLD
      ? judged(Outcome.FAIL)
      : review('The model doubts that it was intended, but is not sure.');
  }
  if (verdict !== 'intended') return review('The model is not sure.');
  const quote = findQuote(intent, answer.intentQuote);
  if (!quote) return review('The model finds it intended, but quotes nothing that is in the intent.');
  if (!quote.sentences.some((sentence) => namesChange(sentence, change)))
    return review('The stated intent does not name this change.');
  if (confidence < passThreshold)
    return review(`The model finds it intended, with a confidence of ${confidence}; passing needs ${passThreshold}.`);
  if (answer.partial) return review('The change is too large for the model to see all of it.');
  return judged(Outcome.PASS, { quote: quote.text });
}

/** A checkpoint is as good as the worst of its changes, of which it has one or more. */
export function rulingOf(judgements: Judgement[]): Ruling {
  const having = (outcome: Outcome): Judgement[] => judgements.filter((judgement) => judgement.outcome === outcome);
  const isPassed = judgements.length > 0 && having(Outcome.PASS).length === judgements.length;
  const outcome = having(Outcome.FAIL).length > 0 ? Outcome.FAIL : isPassed ? Outcome.PASS : Outcome.REVIEW;
  const deciding = having(outcome);
  const confidences = deciding.map(({ confidence }) => confidence);
  return {
    outcome,
    confidence: outcome === Outcome.FAIL ? Math.max(...confidences) : Math.min(1, ...confidences),
    reason: reasonOf(outcome, deciding, judgements.length),
    judgements,
  };
}

function reasonOf(outcome: Outcome, deciding: Judgement[], all: number): string {
  const [first] = deciding;
  if (deciding.every((judgement) => !judgement.model && judgement !== UNSTABLE)) return UNAVAILABLE;
  if (first && all === 1) return first.reason;
  if (outcome === Outcome.PASS) return `The intent asks for all ${all} changes.`;
  const [is, needs] = deciding.length === 1 ? ['is', 'needs'] : ['are', 'need'];
  return `${deciding.length} of ${all} changes ${outcome === Outcome.FAIL ? `${is} not intended` : `${needs} review`}.`;
}
