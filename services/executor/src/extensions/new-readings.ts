// The sentences of one job that the grammar could not read. The first side to reach one asks, and both run its reading.
import { isDeepStrictEqual } from 'node:util';
import {
  Checkpoint,
  FailureKind,
  type ModelReading,
  mapTexts,
  required,
  type Step,
  type Unread,
} from '@visual-uat/contracts';
import { asVisualCheck, stepsOfReading } from '@visual-uat/spec';
import type { Session } from '../session/session.ts';
import { quote, StepFailure } from '../session/step-failure.ts';
import type { Stage } from '../stage.ts';
import { askModel } from './ask-model.ts';
import { outlineOf } from './page-outline.ts';
import { type ReadingAnswer, readingQuestion, readingSchema, type SeenPage } from './reading-prompt.ts';

const STEPS_FOR_CONTEXT = 10;

export class NewReadings {
  private readonly steps = new Map<Step, Step[]>();
  private readonly held = { base: new Set<Step>(), current: new Set<Step>() };
  /** The page on which the model did not find what a step acts on. */
  private readonly lackingOn = new Map<Step, SeenPage>();
  private readonly disproved = new Set<string>();

  constructor(private readonly stage: Stage) {}

  /** Those that held on current wherever the test reached them. */
  get proven(): ModelReading[] {
    const readings = [...this.held.current].flatMap((step) => this.steps.get(step)?.[0]?.readByModel ?? []);
    const bySentence = new Map(readings.map((reading) => [reading.sentence, reading]));
    return [...bySentence.values()].filter(({ sentence }) => !this.disproved.has(sentence));
  }

  async carryOut(step: Step, unread: Unread, session: Session, run: (steps: Step[]) => Promise<void>): Promise<void> {
    const { side } = session;
    const steps = this.steps.get(step) ?? (await this.read(step, unread, session));
    this.steps.set(step, steps);
    const wasAway = this.isAway(session);
    try {
      await run(steps);
      if (!wasAway && this.isAway(session)) throw new StepFailure('That leaves the target.', FailureKind.STEP);
      this.held[side].add(step);
    } catch (error) {
      if (!(error instanceof StepFailure) || error.kind === FailureKind.ENVIRONMENT) throw error;
      // A repeat that fails takes nothing back.
      if (side === 'current' && !this.held.current.has(step)) this.disproved.add(unread.sentence);
      const isKnownToWork = this.held.base.has(step);
      const doubt = isKnownToWork
        ? 'That holds on base, and not here'
        : 'That did not hold, and may be a wrong reading';
      const reading = listed(steps[0]?.readByModel?.readAs ?? []);
      const message = `${error.message}\nClaude read the step as: ${reading}\n${doubt}, so it is not saved.`;
      throw new StepFailure(message, isKnownToWork ? error.kind : FailureKind.STEP);
    }
  }

  private async read(step: Step, unread: Unread, session: Session): Promise<Step[]> {
    const page = await this.pageOf(session);
    const lacking = this.lackingOn.get(step);
    // What base lacks, current may have.
    const answer = await this.ask(step, unread, page, lacking !== undefined && !isDeepStrictEqual(lacking, page));
    const refusal = (why: string): StepFailure => new StepFailure(`${unread.reason}\n${why}`, FailureKind.STEP);
    if (answer.outcome === 'vague') throw refusal(`Claude finds it too vague to carry out: ${quote(answer.reason)}`);
    if (answer.outcome === 'absent') {
      this.lackingOn.set(step, page);
      throw refusal(`Claude finds nothing on the page that it could mean: ${quote(answer.reason)}`);
    }
    const readAs = answer.outcome === 'visual' ? asVisualCheck(unread.sentence) : answer.sentences;
    const steps = stepsOfReading(unread, step.variables, readAs);
    const refused = (fault: string): StepFailure =>
      refusal(`Claude read it as: ${listed(readAs)}\nThat is refused: it ${fault}.`);
    if (typeof steps === 'string') throw refused(steps);
    if (this.stage.redact(readAs.join('\n')) !== readAs.join('\n')) throw refused('holds a secret');
    return steps.map((each) => ({ ...step, ...each }));
  }

  private ask(step: Step, unread: Unread, page: SeenPage, isAgain: boolean): Promise<ReadingAnswer> {
    const { job, redact } = this.stage;
    const { sentence, isExpectation, values, testData } = unread;
    const { steps } = required(job.plan, 'the plan of a job');
    const stepsBefore = [...new Set(steps.slice(0, steps.indexOf(step)).map(({ text }) => text))].slice(
      -STEPS_FOR_CONTEXT,
    );
    const written = mapTexts({ step: sentence, isExpectation, values, testData, stepsBefore }, redact);
    // For this run only: what outlives it is the plan, and only a reading that held gets there.
    const determinants = ['reading', job.ref?.runId, job.specPath, sentence, isExpectation, isAgain];
    return askModel(this.stage, determinants, async () => readingQuestion(written, page), readingSchema);
  }

  private async pageOf(session: Session): Promise<SeenPage> {
    const { redact, tools } = this.stage;
    const [capture] = await session.capture(Checkpoint.create({ name: 'reading' }));
    const snapshot = await tools.storage.get(required(capture?.snapshot, 'the snapshot of a capture'));
    return {
      path: redact(new URL(session.page.url()).pathname),
      outline: outlineOf(JSON.parse(String(snapshot)), redact),
    };
  }

  private isAway({ page }: Session): boolean {
    const { base, current } = this.stage.job;
    return ![base, current].some((target) => target && new URL(target.url).origin === new URL(page.url()).origin);
  }
}

const listed = (sentences: string[]): string => sentences.slice(0, 20).map(quote).join(', ') || 'nothing';
