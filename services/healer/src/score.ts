// The weights are set by judgement and not fitted to data, so a confidence orders answers but is no measured rate.
import type { Box, Fingerprint } from '@visual-uat/contracts';
import { meansSomethingElse } from './meaning.ts';
import { overlap, textSimilarity, wordsOf } from './similarity.ts';

/** So low that the same look in the same place is not enough: it takes the same name or a stable identifier. */
const PRIOR = -6;
/** The most that a candidate can score when using it would be a risk. It comes to a confidence of 0.27. */
const DOUBTFUL = -1;

/** The log odds that `candidate` is the element `lost`. */
export function sameness(lost: Fingerprint, candidate: Fingerprint): number {
  const nameSimilarity = textSimilarity(lost.name, candidate.name);
  const score =
    PRIOR +
    (nameSimilarity === 1 ? 7 : 3 * nameSimilarity) +
    identifier(lost.testId, candidate.testId, 6) +
    identifier(stableId(lost), stableId(candidate), 5) +
    identifier(lost.fieldName, candidate.fieldName, 4.5) +
    identifier(destination(lost), destination(candidate), 4.5) +
    (lost.role === candidate.role ? 1 : -0.5) +
    1.5 * overlap(lost.classes, candidate.classes) +
    (lost.path === candidate.path ? 1 : 0) +
    nearness(lost.box, candidate.box) +
    1.5 * overlap(wordsOf(lost.neighbours), wordsOf(candidate.neighbours));
  const isRisk = meansSomethingElse(lost.name, candidate.name) || isOtherRecord(lost, candidate);
  return isRisk ? Math.min(score, DOUBTFUL) : score;
}

/** Evidence for when both have the same one, and against when both have one and they differ. */
function identifier(a: string, b: string, weight: number): number {
  if (!a || !b) return 0;
  return a === b ? weight : -weight / 2;
}

/** Frameworks number their ids by the order of rendering, so the same one may come back on another element. */
function stableId({ id }: Fingerprint): string {
  return /\d|^[:«_]/.test(id) ? '' : id;
}

function destination({ href }: Fingerprint): string {
  return /^(#!?$|javascript:)/i.test(href) ? '' : href;
}

function nearness(a: Box | undefined, b: Box | undefined): number {
  return a && b ? Math.max(0, 1 - Math.hypot(a.x - b.x, a.y - b.y) / 300) : 0;
}

/** Rows differ in as little as one word, so each must still hold all the words of the other, or be held by it. */
function isOtherRecord(lost: Fingerprint, candidate: Fingerprint): boolean {
  const [a, b] = [wordsOf(lost.record), wordsOf(candidate.record)];
  return !a.every((word) => b.includes(word)) && !b.every((word) => a.includes(word));
}
