// Messages are known by their role and their meaning: a success message is not just any green text.
import { roles, SELECTORS } from '../kinds.ts';
import { hasJustAppeared } from '../pointer.ts';
import { ownText, visibleText } from '../visible-text.ts';
import { coloursOf } from './colour-names.ts';
import { hasMarkupWord, identifierWords } from './markup-words.ts';

export type Tone = 'error' | 'success' | 'warning';

const LONGEST_MESSAGE = 600;
const LIVE = `output,${roles('alert status')},[aria-live=polite],[aria-live=assertive]`;
const MESSAGE_WORD = /^(alert|toast|toastify|snackbar|message|msg|notification|notice|flash|banner|feedback|callout)$/;
const STYLE_PREFIX = /^(text|bg|btn|border|badge|label|table|has|is|fa|icon)$/;

const MARKED: Record<Tone, RegExp> = {
  error: /^(error|danger|invalid|failure|failed|negative)$/,
  warning: /^(warning|warn|caution)$/,
  success: /^(success|positive|confirmation)$/,
};
const WORDED: Record<Tone, RegExp> = {
  error:
    /\b(error|invalid|incorrect|wrong|fail(ed|ure)?|unsuccessful(ly)?|required|denied|unable|must|cannot|(could|can|was|were|is|do|does|did)(n['’]t| not)|not (saved|sent|found|valid))\b/i,
  warning: /\b(warning|caution)\b/i,
  success:
    /\b(success(ful(ly)?)?|thank(s| you)|saved|sent|created|updated|added|deleted|removed|submitted|completed?)\b/i,
};
const COLOURED: Record<string, Tone> = { red: 'error', green: 'success', orange: 'warning', yellow: 'warning' };
const TONES: Tone[] = ['error', 'warning', 'success'];

/** `alert-danger` and `field-error` mark a message. `text-success` and `btn-danger` only colour something. */
function markedTone(element: Element): Tone | undefined {
  const words = identifierWords(element).flatMap((each) => (STYLE_PREFIX.test(each[0] ?? '') ? [] : each));
  return TONES.find((tone) => words.some((word) => MARKED[tone].test(word)));
}

/** `plain` is a message whose tone does not show. Undefined for what is no message. */
export function toneOf(element: Element): Tone | 'plain' | undefined {
  const length = element.textContent?.trim().length ?? 0;
  if (length === 0 || length > LONGEST_MESSAGE || element.closest(SELECTORS.control)) return undefined;
  if (element.matches('html,body,main,script,style') || element.querySelector(SELECTORS.field)) return undefined;
  const marked = markedTone(element);
  const isMessage = marked !== undefined || element.matches(LIVE) || hasMarkupWord(element, MESSAGE_WORD);
  if (!isMessage && ownText(element) === '') return undefined;
  const text = visibleText(element);
  if (text === '') return undefined;
  const worded = TONES.find((tone) => WORDED[tone].test(text));
  const [coloured] = coloursOf(element).flatMap((colour) => COLOURED[colour] ?? []);
  if (isMessage) {
    const tone = marked ?? coloured ?? worded ?? 'plain';
    return tone === 'success' && worded === 'error' ? 'plain' : tone;
  }
  // Unmarked text needs two signs, or words that leave no doubt.
  if (element.closest('td,th,label') && !hasJustAppeared(element)) return undefined;
  if (worded && (worded === coloured || (hasJustAppeared(element) && !coloured && /\s/.test(text)))) return worded;
  if (coloured === 'error' && hasJustAppeared(element)) return coloured;
  return worded === 'success' && /\bsuccessfully\b/i.test(text) ? worded : undefined;
}
