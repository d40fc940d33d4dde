import { type Token, textOf } from '../tokens.ts';

const NAMED_KEYS = [
  ...'Enter Tab Escape Space Backspace Delete Insert Home End PageUp PageDown'.split(' '),
  ...'ArrowUp ArrowDown ArrowLeft ArrowRight'.split(' '),
  ...Array.from({ length: 12 }, (_, index) => `F${index + 1}`),
];

const KEYS = new Map<string, string>([
  ...NAMED_KEYS.map((key): [string, string] => [key.toLowerCase(), key]),
  ...['Up', 'Down', 'Left', 'Right'].flatMap((side): [string, string][] => [
    [side.toLowerCase(), `Arrow${side}`],
    [`${side.toLowerCase()}arrow`, `Arrow${side}`],
  ]),
  ...Object.entries({ '↑': 'Up', '↓': 'Down', '←': 'Left', '→': 'Right' }).map(([sign, side]): [string, string] => [
    sign,
    `Arrow${side}`,
  ]),
  ['return', 'Enter'],
  ['del', 'Delete'],
  ['pgup', 'PageUp'],
  ['pgdn', 'PageDown'],
  ['esc', 'Escape'],
  ['spacebar', 'Space'],
]);

export const MODIFIERS = new Map([
  ...Object.entries({ ctrl: 'Control', control: 'Control', shift: 'Shift', alt: 'Alt', option: 'Alt' }),
  ...Object.entries({ meta: 'Meta', cmd: 'Meta', command: 'Meta' }),
]);

/** `ctrl + A` -> `Control+a`; undefined for what is no key. */
export function readKey(tokens: Token[]): string | undefined {
  const parts = textOf(tokens)
    .toLowerCase()
    .replaceAll(' ', '')
    .split(/(?<=.)[+-](?=.)/);
  const last = parts.pop() ?? '';
  const names = [...parts.map((part) => MODIFIERS.get(part)), /^[!-~]$/.test(last) ? last : KEYS.get(last)];
  return names.includes(undefined) ? undefined : names.join('+');
}
