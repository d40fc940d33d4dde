// Whether the model's quote really is in the intent. Pure.

export interface Quote {
  /** As the intent has it. */
  text: string;
  /** The sentences of the intent that it reaches into. */
  sentences: Sentence[];
}

export interface Sentence {
  whole: string;
  /** Those of its words that the quote has. */
  quoted: string[];
}

interface Word {
  plain: string;
  start: number;
  end: number;
}

const SEGMENTER = new Intl.Segmenter('en', { granularity: 'word' });

/** A single line break is none: commit messages are wrapped. */
const SENTENCE_END = /[.!?]\S{0,4}\s|[。！？]|\n\s*\n|\n\s*[-*•]\s/;

export function wordsOf(text: string): string[] {
  return placedWordsOf(text).map(({ plain }) => plain);
}

/** Whole words in the same order. Letter case, spacing and punctuation may differ. */
export function findQuote(intent: string, quote: string): Quote | undefined {
  const [words, wanted] = [inSentences(intent), wordsOf(quote)];
  const start = words.findIndex((_, at) => wanted.every((plain, offset) => words[at + offset]?.plain === plain));
  const found = start === -1 ? [] : words.slice(start, start + wanted.length);
  const [first, last] = [found[0], found.at(-1)];
  if (!first || !last) return undefined;

  const sentences = [...new Set(found.map(({ sentence }) => sentence))].map((number) => {
    const whole = words.filter(({ sentence }) => sentence === number);
    const quoted = found.filter(({ sentence }) => sentence === number).map(({ plain }) => plain);
    return { whole: intent.slice(whole[0]?.start, whole.at(-1)?.end), quoted };
  });
  return { text: intent.slice(first.start, last.end), sentences };
}

function inSentences(text: string): (Word & { sentence: number })[] {
  let sentence = 0;
  return placedWordsOf(text).map((word, index, words) => {
    if (SENTENCE_END.test(text.slice(words[index - 1]?.end, word.start))) sentence += 1;
    return { ...word, sentence };
  });
}

/** In short runs, as on Node 20 each segment carries a copy of the whole text. */
function placedWordsOf(text: string): Word[] {
  return [...text.matchAll(/\S{1,200}/g)].flatMap((run) =>
    [...SEGMENTER.segment(run[0])]
      .filter(({ isWordLike }) => isWordLike)
      .map(({ segment, index }) => ({
        plain: segment.normalize('NFKC').toLowerCase().replaceAll('’', "'"),
        start: run.index + index,
        end: run.index + index + segment.length,
      })),
  );
}
