import {
  type ElementQuery,
  type Fingerprint,
  formatElement,
  type Heal,
  type HealerService,
  type Step,
} from '@visual-uat/contracts';
import type { DriverPage } from '../driver/browser-driver.ts';
import type { Purpose } from '../in-page/finding/fit.ts';
import type { Candidate, Match } from '../in-page/match.ts';
import {
  describeElement,
  explainMissing,
  findCandidates,
  findElements,
  type InFrame,
  notFound,
  only,
} from './lookup.ts';
import type { Pacer } from './pacer.ts';
import type { Deadline } from './waiting.ts';

/** The element that a step acted on in the base pass. */
export interface Sighting {
  fingerprint: Fingerprint;
  others: Fingerprint[];
  loose: boolean;
  inferred: boolean;
  waitedMs: number;
}

/** Base writes the sightings and current reads them. A functional run has none. */
export type Memory =
  | { side: 'base'; sightings: Map<Step, Sighting> }
  | { side: 'current'; sightings: Map<Step, Sighting>; healer: HealerService; correlationId: string };

const HEAL_ABOVE = 0.9;
/** How much longer than on base the right element is given to appear, before another is considered. */
const GRACE_MS = 1500;

/** Finds the element for an action: by its name, or failing that, by how it looked on base. */
export class Locator {
  private readonly proposals = new Map<Step, Heal>();

  constructor(
    private readonly page: DriverPage,
    private readonly pacer: Pacer,
    private readonly memory: Memory,
  ) {}

  get heals(): Heal[] {
    return [...this.proposals.values()];
  }

  /** One look; throws NotYet when there is no single answer. */
  async locate(step: Step, query: ElementQuery, purpose: Purpose, deadline: Deadline): Promise<InFrame<Candidate>> {
    const { page, memory } = this;
    const sighting = memory.side === 'current' ? memory.sightings.get(step) : undefined;
    // Where base had a button of that name, neither a heading with the same words nor a likely icon is it.
    const matches = (await findElements(page, query, purpose)).filter(
      (match) => (!match.loose || (sighting?.loose ?? true)) && (!match.inferred || (sighting?.inferred ?? true)),
    );
    if (matches.length > 0) {
      const match = only(matches, query);
      this.proposals.delete(step);
      if (memory.side === 'base') {
        const waitedMs = deadline.elapsedMs;
        const others = (await findCandidates(page, { ...query, within: undefined }, purpose)).map(
          ({ fingerprint }) => fingerprint,
        );
        const { fingerprint, loose, inferred = false } = match;
        memory.sightings.set(step, {
          fingerprint,
          loose,
          inferred,
          waitedMs,
          others: others.filter(({ path }) => path !== fingerprint.path),
        });
      }
      return match;
    }

    const patience = Math.min((sighting?.waitedMs ?? 0) + GRACE_MS, deadline.totalMs / 2);
    if (deadline.elapsedMs < patience) throw notFound(query);
    const candidates = await findCandidates(page, query, purpose);
    const isDue = !this.pacer.isLoading() || deadline.elapsedMs > deadline.totalMs / 2;
    const healed = sighting && isDue && (await this.heal(step, query, sighting, candidates));
    if (!healed) throw await explainMissing(page, query, purpose);
    return healed;
  }

  /** For a check, which is never healed: what base showed by name is not made up for by something that resembles it. */
  asSureAsOnBase(step: Step, matches: InFrame<Match>[]): InFrame<Match>[] {
    const { side, sightings } = this.memory;
    if (side === 'current')
      return matches.filter((match) => !match.inferred || (sightings.get(step)?.inferred ?? true));
    const [match] = matches;
    if (match) {
      const { fingerprint, loose, inferred = false } = match;
      sightings.set(step, { fingerprint, loose, inferred, others: [], waitedMs: 0 });
    }
    return matches;
  }

  private async heal(
    step: Step,
    query: ElementQuery,
    sighting: Sighting,
    candidates: InFrame<Candidate>[],
  ): Promise<InFrame<Candidate> | undefined> {
    if (this.memory.side !== 'current') return undefined;
    const { ranking } = await this.memory.healer.Rank({
      correlationId: this.memory.correlationId,
      lost: sighting.fingerprint,
      known: sighting.others,
      candidates: candidates.map(({ fingerprint }) => fingerprint),
    });
    const [best] = ranking;
    const candidate = best && candidates[best.index];
    if (!candidate) return undefined;
    const applied = best.confidence > HEAL_ABOVE;
    this.proposals.set(step, {
      element: formatElement(query),
      from: describeElement(sighting.fingerprint),
      to: describeElement(candidate.fingerprint),
      confidence: best.confidence,
      applied,
    });
    return applied ? candidate : undefined;
  }
}
