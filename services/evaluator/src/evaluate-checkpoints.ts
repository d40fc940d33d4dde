import type { ArtifactStorage } from '@visual-uat/artifacts';
import { TransientError } from '@visual-uat/bus';
import {
  type CheckpointCaptures,
  type EvaluateJob,
  imagesDiffer,
  Outcome,
  required,
  type Verdict,
} from '@visual-uat/contracts';
import type { Claude } from '@visual-uat/model';
import { type Logger, messageOf } from '@visual-uat/telemetry';
import { newBreakage } from './breakage.ts';
import { cropChanges } from './crops.ts';
import { judge, type Ruling } from './judge.ts';

export interface Evaluation {
  storage: ArtifactStorage;
  /** Absent without an API key. */
  claude: Claude | undefined;
  logger: Logger;
}

const pass = (reason: string): Ruling => ({ outcome: Outcome.PASS, confidence: 1, reason });
const review = (reason: string): Ruling => ({ outcome: Outcome.REVIEW, confidence: 0, reason });

export async function evaluateCheckpoints(job: EvaluateJob, evaluation: Evaluation): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const checkpoint of job.checkpoints) {
    const breakage = newBreakage(checkpoint);
    if (breakage.length > 0) {
      const reason = 'Broken on current, and not on base.';
      verdicts.push({ checkpoint: checkpoint.name, outcome: Outcome.FAIL, confidence: 1, reason, breakage });
      continue;
    }
    const ruling = await rule(checkpoint, job, evaluation);
    const doubt = ruling.outcome === Outcome.PASS ? unseenChange(checkpoint) : undefined;
    verdicts.push({ checkpoint: checkpoint.name, ...(doubt ?? ruling), breakage });
  }
  return verdicts;
}

/** Code that only one side asks for, and did not get, is a change that no pixel shows. */
function unseenChange({ base: [base], current: [current] }: CheckpointCaptures): Ruling | undefined {
  if (!base || !current) return undefined;
  const [before, after] = [base.withheldCode, current.withheldCode];
  const url = [...after, ...before].find((each) => before.includes(each) !== after.includes(each));
  if (!url) return undefined;
  const side = after.includes(url) ? 'current' : 'base';
  return review(
    `Only ${side} asks for ${url}, which the server's allowed targets kept from it, so its effect was not seen.`,
  );
}

async function rule(
  checkpoint: CheckpointCaptures,
  job: EvaluateJob,
  { storage, claude, logger }: Evaluation,
): Promise<Ruling> {
  if (!job.hasBase) return pass('The steps held. There is no base to compare with.');
  const base = checkpoint.base[0]?.image;
  const current = required(checkpoint.current[0]?.image, 'the image of current');
  if (!base) {
    const why = job.baseFailure
      ? `base did not get this far.\n${job.baseFailure.message}`
      : "base's version of the spec has none of this name.";
    return review(`New checkpoint: ${why}`);
  }
  if (!imagesDiffer(checkpoint)) return pass('Unchanged');
  const difference = required(
    job.differences.find((candidate) => candidate.checkpoint === checkpoint.name),
    `the difference at "${checkpoint.name}"`,
  );
  if (difference.regions.length === 0) return pass('Unchanged');

  if (!claude) {
    const percent = difference.pixelDiffPercent < 0.01 ? 'Under 0.01' : difference.pixelDiffPercent.toFixed(2);
    return review(`${percent}% of the pixels changed, and there is no model to judge whether that was meant.`);
  }
  try {
    const crops = await cropChanges(difference.regions, await storage.get(base), await storage.get(current));
    return await judge(claude, { intent: job.intent, changes: difference.changes, crops });
  } catch (error) {
    // The store is away: the verdict must not depend on that.
    if (error instanceof TransientError) throw error;
    logger.warn({ checkpoint: checkpoint.name, reason: messageOf(error) }, 'the model call failed');
    return review('LLM evaluation unavailable');
  }
}
