import { allElements } from '../tree.ts';
import { isVisible } from '../visibility.ts';

const MARKED = '[aria-busy=true],progress:indeterminate,[role=progressbar]:not([aria-valuenow])';
const NAMED = /skeleton|shimmer|spinner|(^|[\s_-])(pre)?load(er|ing)($|[\s_-])|animate-(pulse|spin)/i;
const WORDS =
  /^\s*(loading\b.{0,30}|please wait.{0,3}|(sav|send|submitt|process|search|fetch|work)ing|\p{L}+ing(…|\.\.\.))\s*$/iu;

/** Whether the page itself says that there is more to come. */
export function looksBusy(): boolean {
  return allElements().some((element) => saysBusy(element) && isVisible(element));
}

const MESSAGE = '[role=alert],[role=status],output,.alert,.flash,.toast,.snackbar';

/** Whether the page shows a message of the kind that a timer takes away. */
export function showsMessage(): boolean {
  return allElements().some((element) => element.matches(MESSAGE) && element.textContent?.trim() && isVisible(element));
}

function saysBusy(element: Element): boolean {
  if (element.matches(MARKED) || NAMED.test(`${element.getAttribute('class')} ${element.id}`)) return true;
  return element.childElementCount === 0 && WORDS.test(element.textContent ?? '');
}
