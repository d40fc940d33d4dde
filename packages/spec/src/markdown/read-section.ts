// The entries under one title -> its steps, preconditions, test data and the rest.
import { type Content, type Draft, emptyContent, type Line, type Probe } from '../structure/draft.ts';
import { isVerdict, type Label, labelOf, type Part } from '../structure/labels.ts';
import { applySetting, tagsOf } from '../structure/settings-lines.ts';
import { pairOf } from '../structure/test-data.ts';
import { isBlank, isHandsOn, keywordOf } from '../structure/wording.ts';
import { readCheckpointList } from './checkpoint-list.ts';
import { labelledLinesOf, readDataTable } from './data-table.ts';
import type { Entry } from './entries.ts';
import { type Block, flatten, type Item, nest } from './items.ts';
import { interleave, matchNumbers, type Numbered, withStepNamed } from './numbered.ts';
import { isTagLine } from './outline.ts';
import { StepList } from './step-list.ts';
import { readStepTable, stepColumnsOf } from './step-table.ts';

export interface Reading {
  content: Content;
  steps: Numbered[];
  /** Lines with no marker and under no label: steps or prose, as the rest of the file decides. */
  loose: Item[];
  /** Text that is no step by its place. */
  notes: Line[];
  /** Those in a table with a test in each row. */
  tests: Draft[];
  /** From a `Title:` line. */
  title?: string;
  /** It labels its steps or its preconditions, as a whole test case does. */
  isLabelled: boolean;
  /** Puts all the sentences in `content`, in the order in which they run. */
  finish(): void;
}

const STEP_PARTS: (Part | undefined)[] = [undefined, 'steps', 'expected'];
const VALUE_PARTS: Part[] = ['record', 'title', 'id', 'intent', 'notes', 'tags', 'address'];

export class SectionReader implements Reading {
  readonly content = emptyContent();
  steps: Numbered[] = [];
  readonly loose: Item[] = [];
  readonly notes: Line[] = [];
  readonly tests: Draft[] = [];
  title?: string;
  isLabelled = false;
  private readonly before: Numbered[] = [];
  private readonly after: Numbered[] = [];
  private readonly checkpoints: Numbered[] = [];
  private results: Numbered[] = [];
  private readonly list: StepList;
  private part: Part | undefined;
  /** The last item that went into the current part. */
  private previous: Item | undefined;

  constructor(
    entries: Entry[],
    private readonly probe: Probe,
  ) {
    this.list = new StepList(this.content, probe);
    for (const block of nest(entries)) this.read(block);
  }

  finish(): void {
    this.placeResults();
    const checkpoints = readCheckpointList(this.checkpoints, this.steps, this.content, this.probe);
    this.content.sentences = [
      ...this.before.map((sentence): Numbered => ({ ...sentence, role: 'precondition' })),
      ...interleave(this.steps, checkpoints, this.content),
      ...this.after.map((sentence): Numbered => ({ ...sentence, role: 'postcondition' })),
    ];
  }
}
