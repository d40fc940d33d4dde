// The notation of the grammar's rows: `word`, `(one|of these)`, `[optional|words]` and `{slot}`.
import { startsWith, type Token } from './tokens.ts';

/** Choices are listed under their first word, longest first. */
type Part = { slot: string } | { choices: Map<string, string[][]>; isOptional: boolean };

export type Pattern = Part[];

export interface Match {
  slots: Record<string, Token[]>;
  /** The pattern's own words included "not". */
  negated: boolean;
}

export function compile(notation: string): Pattern {
  return [...notation.matchAll(/\{(\w+)\}|\(([^)]+)\)|\[([^\]]+)\]|(\S+)/g)].map(([, slot, choice, optional, word]) => {
    if (slot) return { slot };
    const phrases = (choice ?? optional ?? word ?? '').split('|').map((phrase) => phrase.split(' '));
    const choices = new Map<string, string[][]>();
    for (const words of phrases.sort((a, b) => b.length - a.length)) {
      const first = words[0] ?? '';
      choices.set(first, [...(choices.get(first) ?? []), words]);
    }
    return { choices, isOptional: optional !== undefined };
  });
}

/** The words that a pattern can start with; none when it starts with a slot. */
export function openingWords([first]: Pattern): string[] {
  return first && 'choices' in first ? [...first.choices.keys()] : [];
}

/** Every way in which the pattern covers all the tokens: longest choices and shortest slots first. */
export function* matches(pattern: Pattern, tokens: Token[], at = 0, partAt = 0): Generator<Match> {
  const part = pattern[partAt];
  if (!part) {
    if (at === tokens.length) yield { slots: {}, negated: false };
  } else if ('slot' in part) {
    const shortest = partAt === pattern.length - 1 ? Math.max(tokens.length, at + 1) : at + 1;
    for (let end = shortest; end <= tokens.length; end += 1) {
      for (const match of matches(pattern, tokens, end, partAt + 1)) {
        yield { ...match, slots: { ...match.slots, [part.slot]: tokens.slice(at, end) } };
      }
    }
  } else {
    for (const words of part.choices.get(tokens[at]?.word ?? '') ?? []) {
      if (!startsWith(tokens, words, at)) continue;
      for (const match of matches(pattern, tokens, at + words.length, partAt + 1)) {
        yield { ...match, negated: match.negated !== words.includes('not') };
      }
    }
    if (part.isOptional) yield* matches(pattern, tokens, at, partAt + 1);
  }
}
