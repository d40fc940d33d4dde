// The elements that a checkpoint leaves out, for as long as the page is held still.
import { renderedParent } from './tree.ts';

let selector = '';

export function setIgnored(selectors: string[]): void {
  selector = selectors.join();
}

export function isIgnored(element: Element): boolean {
  return selector !== '' && element.matches(selector);
}

export function isWithinIgnored(element: Element): boolean {
  const parent = renderedParent(element);
  return isIgnored(element) || (parent !== null && isWithinIgnored(parent));
}
