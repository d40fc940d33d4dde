// {{names}} in a text that the grammar does not read.
import { fillIn, secretNameOf, UNIQUE } from '@visual-uat/contracts';
import { withRunTimeNames } from '../sentence/placeholders.ts';
import { Unclear } from '../sentence/unclear.ts';

const isSame = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

/** Puts in the values that are known, and leaves the names that get theirs as the test runs. */
export function withValues(text: string, values: Record<string, string>, remembered: string[]): string | Unclear {
  let unknown: string | undefined;
  const filled = fillIn(withRunTimeNames(text, remembered), (name) => {
    const value = Object.entries(values).find(([label]) => isSame(label, name))?.[1];
    if (value === undefined && !secretNameOf(name) && ![UNIQUE, ...remembered].includes(name)) unknown ??= name;
    return value && withRunTimeNames(value, remembered);
  });
  return unknown ? new Unclear(`Nothing gives {{${unknown}}} a value.`) : filled;
}
