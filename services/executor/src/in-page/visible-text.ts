import { renderedChildren } from './tree.ts';
import { isTextVisible, isVisible } from './visibility.ts';

const UNTYPED_INPUTS = ['password', 'checkbox', 'radio', 'range', 'color', 'file', 'hidden', 'image'];

/** Two pieces of text on a line that are further apart than this are two words, with or without a space in the markup. */
const WORD_GAP = 2.5;

/** The text that a person sees in an element, leaving out the elements that `skip` picks. */
export function visibleText(root: Element, skip: (element: Element) => boolean = () => false): string {
  let text = '';
  let previous: DOMRect | undefined;
  const range = document.createRange();

  const addText = (node: Text, parent: Element): void => {
    if (node.data.trim() === '') {
      text += node.data;
      return;
    }
    range.selectNodeContents(node);
    if (!isTextVisible(range, parent)) return;
    const rects = [...range.getClientRects()];
    const [first] = rects;
    const gap =
      first && previous ? Math.min(Math.abs(first.left - previous.right), Math.abs(previous.left - first.right)) : 0;
    text += gap > WORD_GAP ? ` ${node.data}` : node.data;
    previous = rects.at(-1);
  };
  const visit = (element: Element): void => {
    const { display } = getComputedStyle(element);
    if (display === 'none') return;
    const shown = shownValue(element);
    const edge = shown === undefined && /^(inline|contents)/.test(display) && element.localName !== 'br' ? '' : ' ';
    text += edge;
    if (shown !== undefined) text += isVisible(element) ? shown : '';
    for (const child of shown === undefined ? renderedChildren(element) : []) {
      if (child instanceof Text) addText(child, element);
      else if (child instanceof Element && !skip(child)) visit(child);
      else if (child instanceof Element) text += ' ';
    }
    text += edge;
  };
  visit(root);
  return text.replace(/\s+/g, ' ').trim();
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
