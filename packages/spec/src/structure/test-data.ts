import type { Values } from './draft.ts';
import { splitOutsideQuotes, unquote } from './quotes.ts';

const LABEL = String.raw`[*_\x60]*(\p{L}[\p{L}\p{N} _./'-]{0,39}?)[*_\x60]*`;
const SEPARATED = new RegExp(String.raw`^${LABEL}\s*(?::(?!//)(?:\*\*(?=\s))?|=|\s[-–—]\s)\s*(.*)$`, 'su');
const BEFORE_QUOTE = new RegExp(String.raw`^${LABEL}\s+(?:is\s+)?(["“'‘\x60].*)$`, 'su');
const BEFORE_WORDS = /^(\p{L}[\p{L}_-]*(?: (?:name|number|code|address|date|id|term))?)\s+(?:is\s+)?(\S.*)$/isu;
/** "Address: 1 Main St, Springfield" is one pair. */
const BEFORE_LABEL = /(?:[,;|]| \/| and)\s+(?=[*_]*\p{L}[\p{L}\p{N} _-]{0,39}[*_]*(?::(?!\/\/)|=))/gu;

export type Pair = [label: string, value: string];

/** `First name: John`, `age = 42`. */
export function pairOf(text: string, forms = [SEPARATED]): Pair | undefined {
  const [, label, value] = forms.map((form) => form.exec(text)).find(Boolean) ?? [];
  return label === undefined || value === undefined ? undefined : [label.trim(), plainValue(value)];
}

export function plainValue(text: string): string {
  return /^[*_]*[(<[](empty|blank)[)>\]][*_]*$/i.test(text.trim()) ? '' : unquote(text.replace(/(?<=["”`])\.$/, ''));
}

/** `email a@b.test, password x`, or the same with colons. Undefined unless all of it is labels with values. */
export function testDataOf(text: string): Values | undefined {
  const pairs = SEPARATED.test(text)
    ? splitOutsideQuotes(text, BEFORE_LABEL).map((piece) => pairOf(piece))
    : splitOutsideQuotes(text.replace(/\.$/, ''), /[,;]\s+(?:and\s+)?|\sand\s/g).map((piece) =>
        pairOf(piece, [SEPARATED, BEFORE_QUOTE, BEFORE_WORDS]),
      );
  return pairs.every((pair) => pair !== undefined) ? Object.fromEntries(pairs) : undefined;
}
