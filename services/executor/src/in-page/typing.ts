// What a driver needs to know of a field in order to type into it.
import { elementOf } from './ids.ts';

/** `code` is an editor that draws its own text and selection, and closes the brackets that are typed. */
export type FieldType = 'plain' | 'rich' | 'code';

export const CODE_EDITORS = '.ace_editor,.CodeMirror,.cm-editor,.monaco-editor';
const LARGEST_HIDDEN_PX = 12;

export function typeOfField(id: number): FieldType {
  const element = elementOf(id);
  if (element instanceof HTMLInputElement) return 'plain';
  if (element?.closest(CODE_EDITORS)) return 'code';
  if (!(element instanceof HTMLTextAreaElement)) return 'rich';
  const { width, height } = element.getBoundingClientRect();
  const isHidden = Math.min(width, height) < LARGEST_HIDDEN_PX || !element.checkVisibility({ checkOpacity: true });
  return isHidden && element.checkVisibility() ? 'code' : 'plain';
}

/** In a plain field that has the focus. Fields for numbers and e-mail addresses have no `setSelectionRange`. */
export function moveCaretToEnd(): void {
  getSelection()?.modify('move', 'forward', 'documentboundary');
}
