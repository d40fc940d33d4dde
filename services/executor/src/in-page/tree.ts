// The tree as it is rendered: shadow roots in place of their hosts' children, slots filled.

export function renderedChildren(element: Element): Node[] {
  if (element.shadowRoot) return [...element.shadowRoot.childNodes];
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : [...element.childNodes];
}

export function renderedParent(element: Element): Element | null {
  const parent = element.assignedSlot ?? element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : null;
}

/** In document order, without `root`. */
export function descendants(root: Element, found: Element[] = []): Element[] {
  for (const child of renderedChildren(root)) {
    if (!(child instanceof Element) || child.localName === 'head') continue;
    found.push(child);
    descendants(child, found);
  }
  return found;
}

/** None while the document has no root, as when it is only just being loaded. */
export function allElements(): Element[] {
  return document.documentElement ? descendants(document.documentElement) : [];
}

/** Nearest first, without `element`. */
export function ancestors(element: Element): Element[] {
  const found: Element[] = [];
  for (let parent = renderedParent(element); parent; parent = renderedParent(parent)) found.push(parent);
  return found;
}

/** Without those inside another of them. */
export function outermost(elements: Element[]): Element[] {
  const all = new Set(elements);
  return elements.filter((element) => !ancestors(element).some((holder) => all.has(holder)));
}

/** Without those that hold another of them. */
export function innermost(elements: Element[]): Element[] {
  const holders = new Set(elements.flatMap(ancestors));
  return elements.filter((element) => !holders.has(element));
}
