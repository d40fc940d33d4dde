// Runs in the pages. It shares no code with the product.

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Sighting {
  selector: string;
  parent: string;
  box: Rectangle;
  /** Its text, and what it and the pictures and fields in it are labelled. */
  names: string[];
  /** As in a selector: `#id` and `.class`. */
  identifiers: string[];
  /** Its own text nodes, by their index among its children. */
  texts: { index: number; text: string }[];
  styles: Record<string, string>;
}

export type Edit = { selector: string } & (
  | { does: 'style'; property: string; value: string }
  | { does: 'text'; index: number; text: string }
  | { does: 'remove' }
  | { does: 'swap'; other: string }
);

/** An edit, and how many elements the body has when it is due. */
export type DueEdit = Edit & { elementCount: number };

declare global {
  var mutationBench: typeof bench;
}

const SPACES = ['margin', 'padding'].flatMap((box) => ['top', 'right', 'bottom', 'left'].map((to) => `${box}-${to}`));
const PROPERTIES = ['color', 'background-color', 'border-top-color', 'border-width', ...SPACES];

function selectorOf(element: Element): string {
  const parent = element.parentElement;
  if (!parent || element === document.body) return 'body';
  return `${selectorOf(parent)}>:nth-child(${[...parent.children].indexOf(element) + 1})`;
}

function namesOf(element: HTMLElement): string[] {
  const labels = [element, ...element.querySelectorAll('*')].flatMap((each) => [
    ...['aria-label', 'alt', 'title', 'placeholder', 'value'].map((name) => each.getAttribute(name)),
    ...(each.id ? document.querySelectorAll(`label[for="${CSS.escape(each.id)}"]`) : []),
  ]);
  // biome-ignore lint/performance/useDomNodeTextContent: a summary may quote the text without its hidden parts
  return [element.innerText, element, ...labels].flatMap(
    (name) => (name instanceof Element ? name.textContent : name)?.trim() || [],
  );
}

function sightingOf(element: HTMLElement): Sighting[] {
  const { x, y, width, height } = element.getBoundingClientRect();
  const isShown = element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true });
  if (!isShown || width <= 1 || height <= 1 || x + width <= 0 || y + height <= 0) return [];
  const style = getComputedStyle(element);
  const sighting = {
    selector: selectorOf(element),
    parent: selectorOf(element.parentElement ?? element),
    box: { x, y, width, height },
    names: namesOf(element),
    identifiers: [...(element.id ? [`#${element.id}`] : []), ...[...element.classList].map((name) => `.${name}`)],
    texts: [...element.childNodes].flatMap((node, index) =>
      node instanceof Text && node.data.trim() ? [{ index, text: node.data }] : [],
    ),
    styles: Object.fromEntries(PROPERTIES.map((name) => [name, style.getPropertyValue(name)])),
  };
  return [sighting];
}

function find(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`The benchmark lost ${selector}`);
  return element;
}

function apply(edit: Edit): void {
  const element = find(edit.selector);
  if (edit.does === 'style') element.style.setProperty(edit.property, edit.value, 'important');
  else if (edit.does === 'text') element.childNodes[edit.index]?.replaceWith(edit.text);
  else if (edit.does === 'remove') element.remove();
  else {
    const [other, place] = [find(edit.other), new Comment()];
    element.replaceWith(place);
    other.replaceWith(element);
    place.replaceWith(other);
  }
}

const countElements = (): number => document.body.querySelectorAll('*').length;

/** A page's scripts may build a table before its load event on one visit, and after it on the next. */
function applyWhenBuilt(edit: DueEdit): void {
  const attempt = (): void => {
    if (countElements() !== edit.elementCount) return;
    observer.disconnect();
    apply(edit);
    bench.isWaiting = false;
  };
  const observer = new MutationObserver(attempt);
  observer.observe(document.body, { childList: true, subtree: true });
  attempt();
}

const bench = {
  isWaiting: false,
  countElements,
  survey: (): Sighting[] =>
    [...document.body.querySelectorAll('*')].filter((element) => element instanceof HTMLElement).flatMap(sightingOf),
  applyOnLoad(edit: DueEdit | null): void {
    if (!edit) return;
    bench.isWaiting = true;
    addEventListener('load', () => applyWhenBuilt(edit));
  },
};

globalThis.mutationBench = bench;
