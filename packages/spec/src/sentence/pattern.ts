// The notation of the grammar's tables: `(go to|open) [the] {address}` is a choice, an optional word and a slot.
import { startsWith, type Token } from './tokens.ts';

type Part = { slot: string } | { choices: string[][] };

export type Pattern = Part[];

export interface Match {
  slots: Record<string, Token[]>;
  /** The pattern's own words included "not". */
  negated: boolean;
}

export function compile(notation: string): Pattern {
  return [...notation.matchAll(/\{(\w+)\}|\(([^)]+)\)|\[([^\]]+)\]|(\S+)/g)].map(([, slot, choice, optional, word]) => {
    if (slot) return { slot };
    const choices = (choice ?? optional ?? word ?? '').split('|').map((phrase) => phrase.split(' '));
    choices.sort((a, b) => b.length - a.length);
    return { choices: optional ? [...choices, []] : choices };
  });
}

/** Every way in which the pattern covers all the tokens: longest choices and shortest slots first. */
export function* matches(pattern: Pattern, tokens: Token[], at = 0): Generator<Match> {
  const [part, ...rest] = pattern;
  if (!part) {
    if (at === tokens.length) yield { slots: {}, negated: false };
  } else if ('slot' in part) {
    for (let end = rest.length === 0 ? Math.max(tokens.length, at + 1) : at + 1; end <= tokens.length; end += 1) {
      for (const match of matches(rest, tokens, end)) {
        yield { ...match, slots: { ...match.slots, [part.slot]: tokens.slice(at, end) } };
      }
    }
  } else {
    for (const words of part.choices.filter((choice) => startsWith(tokens, choice, at))) {
      for (const match of matches(rest, tokens, at + words.length)) {
        yield { ...match, negated: match.negated !== words.includes('not') };
      }
    }
  }
}
