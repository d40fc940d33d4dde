// Elements travel to the executor and back as numbers, which hold for the life of their document.
const ids = new Map<Element, number>();
const elements: Element[] = [];

export function idOf(element: Element): number {
  const id = ids.get(element) ?? elements.push(element) - 1;
  ids.set(element, id);
  return id;
}

export function elementOf(id: number): Element | undefined {
  return elements[id];
}
