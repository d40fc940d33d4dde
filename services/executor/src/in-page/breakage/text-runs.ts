import type { Clip } from './clips.ts';
import type { Part } from './layout.ts';
import { type Order, orderOfText } from './paint-order.ts';
import { heightOf, type Rect, rectOf, widthOf } from './rectangles.ts';

/** A text node, or what a field or an input button shows. */
export interface TextRun {
  part: Part;
  text: string;
  /** The bands that its letters fill. */
  lines: Rect[];
  clip: Clip;
  order: Order;
  fontSize: number;
  /** A field scrolls its text, so its one line is only roughly where the text is. */
  isInField: boolean;
  /** More than punctuation and icons. */
  hasLetters: boolean;
}

/** Of the height of a line's box, which leaves room for accents and descenders. */
const INK = 0.64;
const SHOWN_AS_TYPED = ['text', 'search', 'email', 'url', 'tel', 'number'];

const range = new Range();

function inkOf(line: Rect): Rect {
  const margin = (heightOf(line) * (1 - INK)) / 2;
  return { ...rectOf(line), top: line.top + margin, bottom: line.bottom - margin };
}

function runOf(data: string, lines: Rect[], part: Part, clip: Clip, index: number, isInField = false): TextRun {
  const text = data.replace(/\s+/g, ' ').trim();
  const order = orderOfText(part.stacking, index);
  const fontSize = Number.parseFloat(part.style.fontSize);
  // An icon font draws a word such as `add_alert` as one glyph.
  const isIcon = /\bmaterial (icons|symbols)\b|\bmat icon\b/.test(part.words);
  return { part, text, lines, clip, order, fontSize, isInField, hasLetters: !isIcon && /[\p{L}\p{N}]/u.test(text) };
}

export function runOfText(node: Text, part: Part, clip: Clip, index: number): TextRun | undefined {
  const start = node.data.search(/\S/);
  if (start === -1) return undefined;
  range.setStart(node, start);
  range.setEnd(node, node.data.trimEnd().length);
  const lines = [...range.getClientRects()].filter((line) => line.width > 0 && line.height > 0).map(inkOf);
  return lines.length > 0 ? runOf(node.data, lines, part, clip, index) : undefined;
}

export function runOfControl(part: Part, clip: Clip, index: number): TextRun | undefined {
  const { element, rect, style } = part;
  const isButton = element instanceof HTMLInputElement && ['button', 'submit', 'reset'].includes(element.type);
  const text = isButton ? element.value : fieldText(element);
  if (text.trim() === '') return undefined;
  const fontSize = Number.parseFloat(style.fontSize);
  const middle = rect.top + Math.min(heightOf(rect), element.matches('textarea') ? 2 * fontSize : Infinity) / 2;
  const [before, after] = [Number.parseFloat(style.paddingLeft), Number.parseFloat(style.paddingRight)];
  const left = rect.left + element.clientLeft + before;
  const width = (isButton ? element.scrollWidth : Math.min(element.clientWidth, widthOf(rect))) - before - after;
  const line = inkOf({ left, right: left + width, top: middle - fontSize / 2, bottom: middle + fontSize / 2 });
  return runOf(text, [line], part, clip, index, !isButton);
}

function fieldText(element: Element): string {
  if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.label ?? '';
  const isTyped =
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement && SHOWN_AS_TYPED.includes(element.type));
  return isTyped ? element.value || element.placeholder : '';
}

/** The text of each block, with that of the inline elements in it. */
export function blockTexts(runs: TextRun[]): Map<Part | undefined, string> {
  const texts = new Map<Part | undefined, string>();
  for (const { part, text } of runs)
    texts.set(part.block, `${texts.get(part.block) ?? ''}${texts.has(part.block) ? ' ' : ''}${text}`);
  return texts;
}
