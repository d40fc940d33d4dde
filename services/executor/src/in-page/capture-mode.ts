import { setIgnored } from './ignored.ts';
import { descendants } from './tree.ts';
import { unfold } from './unfold.ts';

let thaws: (() => void)[] = [];

/** A full-page screenshot does not scroll, so nothing else would load what is far down. */
export function loadLazyContent(): void {
  for (const element of descendants(document.documentElement)) {
    if (element.matches('img[loading=lazy],iframe[loading=lazy]')) element.setAttribute('loading', 'eager');
  }
}

/** Holds all of the document still for a screenshot, with no caret, and with the ignored elements unpainted. */
export function freeze(ignore: string[]): void {
  const elements = descendants(document.documentElement);
  // An adopted sheet passes any Content Security Policy.
  const sheet = new CSSStyleSheet();
  sheet.insertRule('* { caret-color: transparent !important }');
  // The browser animates this one out of any script's reach.
  sheet.insertRule('progress:indeterminate { appearance: none !important }');
  sheet.insertRule(`${setIgnored(ignore)} { opacity: 0 !important }`);

  thaws.push(...unfold(elements));
  for (const root of [document, ...elements.flatMap((element) => element.shadowRoot ?? [])]) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    thaws.push(() => {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    });
    for (const animation of root.getAnimations()) still(animation);
  }
  for (const svg of elements) {
    if (!(svg instanceof SVGSVGElement) || svg.animationsPaused()) continue;
    svg.pauseAnimations();
    svg.setCurrentTime(0);
    thaws.push(() => svg.unpauseAnimations());
  }
}

export function thaw(): void {
  for (const undo of thaws.reverse()) undo();
  thaws = [];
}

/** An animation that ends is shown ended, and an endless one at its start. One that scrolling drives is still already. */
function still(animation: Animation): void {
  if (animation.playState !== 'running' || animation.playbackRate === 0 || animation.timeline !== document.timeline)
    return;
  if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) {
    animation.finish();
    return;
  }
  animation.pause();
  animation.currentTime = 0;
  thaws.push(() => animation.playState === 'paused' && animation.play());
}
