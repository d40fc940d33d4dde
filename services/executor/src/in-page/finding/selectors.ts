// The escape hatch: CSS and XPath.

const isXPath = (selector: string): boolean => /^\(*\.?\/\//.test(selector) || selector.startsWith('/html');

/** Throws for what is neither. */
export function selectAmong(pool: Element[], selector: string): Element[] {
  if (!isXPath(selector)) return pool.filter((element) => element.matches(selector));
  const result = document.evaluate(selector, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const nodes = new Set(Array.from({ length: result.snapshotLength }, (_, index) => result.snapshotItem(index)));
  return pool.filter((element) => nodes.has(element));
}

export function isSelector(text: string): boolean {
  try {
    selectAmong([document.createElement('div')], text);
    return true;
  } catch {
    return false;
  }
}

/** A name in quotes that no text on the page has, such as "#save" or ".cart > a". */
export const mayBeSelector = (name: string): boolean =>
  /^([a-z]*[#.][a-z_-]|[a-z]*\[.+\]|\/\/[a-z*])/i.test(name) && isSelector(name);
