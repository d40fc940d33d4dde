import type { ElementQuery, Step } from '@visual-uat/contracts';
import { elementsOf, tryReadSentence } from './read-sentence.ts';
import { Unclear } from './unclear.ts';

/** What the file says around a sentence. */
export interface Setting {
  /** It stands under Expected results, in an Expected column, or after Then. */
  isExpectation?: boolean;
  /** What each {{name}} stands for: variables, a row of data, a reusable step's arguments. A value stays one piece of text. */
  values?: Record<string, string>;
  /** The table under the sentence, with all its rows. */
  table?: string[][];
  /** The block of text under the sentence. */
  block?: string;
}

export type ReadStep = Pick<Step, 'instruction' | 'variables'>;

/** Reads the sentences of one test, in their order: later ones may refer to earlier ones. */
export class SentenceReader {
  private readonly earlier: ElementQuery[] = [];

  /** `testData` is what "Enter the email" means: labels with their values. */
  constructor(readonly testData: Record<string, string> = {}) {}

  read(sentence: string, _setting: Setting = {}): ReadStep[] | Unclear {
    const instructions = tryReadSentence(sentence, this.earlier);
    if (instructions instanceof Unclear) return instructions;
    this.earlier.push(...elementsOf(instructions));
    return instructions.map((instruction) => ({ instruction, variables: [] }));
  }
}
