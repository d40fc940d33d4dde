import { allElements } from '../tree.ts';

/** A full-page screenshot does not scroll, so nothing else would load what is far down. Gives how many there were. */
export function loadLazyContent(): number {
  const lazy = allElements().filter((element) => element.matches('img[loading=lazy i],iframe[loading=lazy i]'));
  for (const element of lazy) element.setAttribute('loading', 'eager');
  return lazy.length;
}
