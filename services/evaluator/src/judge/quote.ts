// Whether the model's quote really is in the intent. Pure.

export interface Quote {
  /** As the intent has it. */
  text: string;
  /** Its words, for each sentence of the intent that it reaches into. */
  sentences: string[][];
}

interface Word {
  plain: string;
  start: number;
  end: number;
}

const SEGMENTER = new Intl.Segmenter('en', { granularity: 'word' });

/** A single line break is none: commit messages are wrapped. */
const SENTENCE_END = /[.!?]\S*\s|[。！？]|\n\s*\n|\n\s*[-*•]\s/;

export function wordsOf(text: string): string[] {
  return placedWordsOf(text).map(({ plain }) => plain);
}

/** Whole words in the same order. Letter case, spacing and punctuation may differ. */
export function findQuote(intent: string, quote: string): Quote | undefined {
  const [words, wanted] = [placedWordsOf(intent), wordsOf(quote)];
  const start = words.findIndex((_, at) => wanted.every((plain, offset) => words[at + offset]?.plain === plain));
  const found = start === -1 ? [] : words.slice(start, start + wanted.length);
  const [first, last] = [found[0], found.at(-1)];
  if (!first || !last) return undefined;

  const sentences: string[][] = [];
  for (const [index, word] of found.entries()) {
    const previous = found[index - 1];
    if (!previous || SENTENCE_END.test(intent.slice(previous.end, word.start))) sentences.push([]);
    sentences.at(-1)?.push(word.plain);
  }
  return { text: intent.slice(first.start, last.end), sentences };
}

/** From space to space, as on Node 20 each segment carries a copy of the whole text. */
function placedWordsOf(text: string): Word[] {
  return [...text.matchAll(/\S+/g)].flatMap((run) =>
    [...SEGMENTER.segment(run[0])]
      .filter(({ isWordLike }) => isWordLike)
      .map(({ segment, index }) => ({
        plain: segment.normalize('NFKC').toLowerCase().replaceAll('’', "'"),
        start: run.index + index,
        end: run.index + index + segment.length,
      })),
  );
}
