import { renderedChildren } from './tree.ts';
import { isTextVisible, isVisible } from './visibility.ts';

const UNTYPED_INPUTS = ['password', 'checkbox', 'radio', 'range', 'color', 'file', 'hidden', 'image'];

/** The text that a person sees in an element, leaving out the elements that `skip` picks. */
export function visibleText(element: Element, skip: (element: Element) => boolean = () => false): string {
  return collect(element, skip).replace(/\s+/g, ' ').trim();
}

function collect(element: Element, skip: (element: Element) => boolean): string {
  const { display } = getComputedStyle(element);
  if (display === 'none') return '';
  if (element.localName === 'br') return ' ';
  const shown = shownValue(element);
  if (shown !== undefined) return isVisible(element) ? ` ${shown} ` : '';

  let text = '';
  for (const child of renderedChildren(element)) {
    if (child instanceof Text && (child.data.trim() === '' || isTextVisible(child, element))) text += child.data;
    else if (child instanceof Element) text += skip(child) ? ' ' : collect(child, skip);
  }
  return display === 'inline' || display === 'contents' ? text : ` ${text} `;
}

/** What a control paints in place of its children. What was typed into a field is not the page's own text. */
function shownValue(element: Element): string | undefined {
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map((option) => option.label).join(', ');
  if (element instanceof HTMLInputElement && ['button', 'submit', 'reset'].includes(element.type)) return element.value;
  if (element instanceof HTMLInputElement && UNTYPED_INPUTS.includes(element.type)) return '';
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    return element.value === '' ? element.placeholder : '';
  }
  return undefined;
}

/** Without the text of its child elements. */
export function ownText(element: Element): string {
  const texts = renderedChildren(element).map((child) => (child instanceof Text ? child.data : ' '));
  return texts.join('').replace(/\s+/g, ' ').trim();
}
