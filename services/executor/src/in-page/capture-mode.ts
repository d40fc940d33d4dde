import { descendants } from './tree.ts';

let mask: CSSStyleSheet | undefined;

/** A full-page screenshot does not scroll, so nothing else would load what is far down. */
export function loadLazyContent(): void {
  for (const element of descendants(document.documentElement)) {
    if (element.matches('img[loading=lazy],iframe[loading=lazy]')) element.setAttribute('loading', 'eager');
  }
}

/** Leaves these elements unpainted, in place of those named before. An adopted sheet passes any CSP. */
export function setMask(selectors: string[]): void {
  const others = document.adoptedStyleSheets.filter((sheet) => sheet !== mask);
  mask = new CSSStyleSheet();
  for (const selector of selectors)
    mask.insertRule(`${selector} { opacity: 0 !important; transition: none !important }`);
  document.adoptedStyleSheets = selectors.length > 0 ? [...others, mask] : others;
}

export function pageSize(): { width: number; height: number } {
  return { width: document.documentElement.scrollWidth, height: document.documentElement.scrollHeight };
}
