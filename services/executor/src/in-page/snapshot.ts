import type { DomNode, DomSnapshot } from '@visual-uat/contracts';
import { roleOf, SELECTORS } from './kinds.ts';
import { accessibleName } from './names.ts';
import { renderedChildren } from './tree.ts';
import { boxOf } from './visibility.ts';
import { ownText } from './visible-text.ts';

const SNAPSHOT_FORMAT_VERSION = 1;

const PAINT_PROPERTIES =
  `display visibility opacity position overflow transform filter color background-color background-image
  border-width border-style border-color border-radius box-shadow outline padding margin font-family font-size font-style
  font-weight line-height letter-spacing text-align text-decoration-line text-transform`.split(/\s+/);

const NAMED = `${SELECTORS.control},${SELECTORS.heading},img,[aria-label],[aria-labelledby]`;

/** It holds no field's value. */
export function takeSnapshot(): DomSnapshot {
  const nodes: DomNode[] = [];
  const styles: DomSnapshot['styles'] = [];
  const styleIndexes = new Map<string, number>();

  const visit = (element: Element, parent: number): void => {
    const computed = getComputedStyle(element);
    if (computed.display === 'none') return;
    const properties = Object.fromEntries(PAINT_PROPERTIES.map((name) => [name, computed.getPropertyValue(name)]));
    const key = Object.values(properties).join(';');
    const style = styleIndexes.get(key) ?? styles.push({ properties }) - 1;
    styleIndexes.set(key, style);

    const index = nodes.length;
    nodes.push({
      parent,
      tag: element.localName,
      id: element.getAttribute('id') ?? '',
      role: roleOf(element),
      name: element.matches(NAMED) ? accessibleName(element) : '',
      text: element.localName === 'textarea' ? '' : ownText(element),
      box: boxOf(element),
      style,
      classes: '',
      source: '',
      lines: [],
      ignored: false,
    });
    for (const child of renderedChildren(element)) if (child instanceof Element) visit(child, index);
  };
  visit(document.documentElement, -1);
  return { formatVersion: SNAPSHOT_FORMAT_VERSION, nodes, styles };
}
