// The ways in which people mark a name that stands for a value.
import type { Values } from '../structure/draft.ts';
import { keyOf } from './examples.ts';

export const MARKED_NAME = /\{\{\s*([^{}]+?)\s*\}\}|<([^<>]+)>|\$?\{([^{}]+)\}/g;

export function namesIn(text: string): string[] {
  return [...text.matchAll(MARKED_NAME)].map(([, a, b, c]) => a ?? b ?? c ?? '');
}

/** Rewrites each name that has a value, and leaves all other brackets as they are. */
export function replaceNames(text: string, values: Values, rewrite: (name: string, value: string) => string): string {
  const entries = Object.entries(values);
  return text.replace(MARKED_NAME, (whole) => {
    const key = keyOf(namesIn(whole)[0] ?? '');
    const entry = entries.findLast(([name]) => keyOf(name) === key);
    return entry ? rewrite(...entry) : whole;
  });
}

export const withValuesIn = (text: string, values: Values): string => replaceNames(text, values, (_, value) => value);
