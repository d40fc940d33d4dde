// SVG's own animations. A browser that is told to hold GIFs still never starts these, so their states are set here.
import type { Undo } from './mute.ts';
import { restyle } from './restyle.ts';

/** Not after a click or a key, and not only when a script says so. */
const BEGINS_BY_ITSELF = /(^|;)\s*([-+]?[\d.:]+(h|min|s|ms)?|[\w-]+\.(begin|end)\b[^;]*)?\s*(;|$)/;

/** One that ends is shown as it ends, and an endless one at its start. */
export function holdSmil(elements: Element[]): Undo[] {
  return elements.flatMap((element) => {
    if (element instanceof SVGAnimationElement) return showRestingValue(element);
    if (!(element instanceof SVGSVGElement) || element.animationsPaused()) return [];
    const time = element.getCurrentTime();
    element.pauseAnimations();
    element.setCurrentTime(0);
    return () => {
      element.setCurrentTime(time);
      element.unpauseAnimations();
    };
  });
}

function showRestingValue(animation: SVGAnimationElement): Undo[] {
  const read = (name: string): string | undefined => animation.getAttribute(name) ?? undefined;
  const [target, name] = [animation.targetElement, read('attributeName')];
  const values = read('values')?.replace(/;\s*$/, '').split(';');
  const isEndless = [read('repeatCount'), read('repeatDur')].includes('indefinite');
  const lasts = read('fill') === 'freeze' || (animation.localName === 'set' && !read('dur'));
  const resting = isEndless ? (values?.[0] ?? read('from')) : lasts && (values?.at(-1) ?? read('to'));
  if (!target || !name || !/^[a-z][\w-]*$/i.test(name) || !resting || !BEGINS_BY_ITSELF.test(read('begin') ?? ''))
    return [];

  const before = target.getAttribute(name);
  let value = resting.trim();
  if (animation.localName === 'animateTransform')
    value = `${read('additive') === 'sum' ? (before ?? '') : ''} ${read('type') ?? 'translate'}(${value})`;
  target.setAttribute(name, value);
  const reset = (): void => (before === null ? target.removeAttribute(name) : target.setAttribute(name, before));
  // An animated value overrides a style sheet's, and a plain attribute does not.
  return CSS.supports(name, value) ? [reset, restyle(target, { [name]: value })] : [reset];
}
