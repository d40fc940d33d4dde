// Images that the page means to show. A favicon, a preload, a tracking pixel or one that a fallback replaced is none.
import { type Finding, placeOf, selectorOf, slotOf } from './findings.ts';
import { isShown, type Layout, type Part } from './layout.ts';
import { intersection } from './rectangles.ts';
import { quote } from './wording.ts';

interface Use {
  part: Part;
  url: string;
  name: string;
  isUnanswered?: boolean;
}

/** An image that is still on its way by then may or may not be broken. */
const PROBE_MS = 2000;

/** How a page says that an image has no source yet. */
const NO_IMAGE = /^(data:[^,]*,?|about:blank|https?:\/\/:0\/?)?$/;

const probes = new Map<string, Promise<boolean | undefined>>();

/** The browser tells nothing of a CSS image. It answers this from its memory, unless the image did fail. */
function fails(url: string): Promise<boolean | undefined> {
  const probe =
    probes.get(url) ??
    new Promise<boolean | undefined>((resolve) => {
      const image = Object.assign(new Image(), { src: url });
      if (image.complete && image.naturalWidth > 0) return resolve(false);
      image.addEventListener('load', () => resolve(false));
      image.addEventListener('error', () => resolve(true));
      AbortSignal.timeout(PROBE_MS).addEventListener('abort', () => resolve(undefined));
    });
  probes.set(url, probe);
  return probe;
}

function otherUsesBy(part: Part): Use[] {
  const { element, style, isPseudo } = part;
  const css = [style.backgroundImage, isPseudo ? style.content : ''].filter((value) => !value.includes('image-set('));
  const backgrounds = [...css.join().matchAll(/url\("((?:[^"\\]|\\.)+)"\)/g)].map(([, url = '']) =>
    url.replace(/\\(.)/g, '$1'),
  );
  const own = [
    element instanceof HTMLVideoElement && element.poster,
    element instanceof HTMLInputElement && element.type === 'image' && element.src,
    element instanceof SVGImageElement && URL.parse(element.href.baseVal, document.baseURI)?.href,
  ];
  const uses = [
    ...backgrounds.map((url) => ({ part, url, name: `Background image of ${selectorOf(part)}` })),
    ...own.flatMap((url) => (url && !isPseudo ? [{ part, url, name: `Image of ${selectorOf(part)}` }] : [])),
  ];
  return uses.length > 0 && isShown(part) ? uses : [];
}

/** A broken image with no size and no text collapses, and is still missed. */
function isMeantToShow({ element, isVisible, rect, clip }: Part): boolean {
  const { left, top, right, bottom } = intersection(rect, clip.reach);
  const isPixel = ['width', 'height'].some((name) => /^[01](px)?$/.test(element.getAttribute(name) ?? ''));
  const isDot = rect.right - rect.left === 1 && rect.bottom - rect.top === 1;
  return isVisible && !isPixel && !isDot && left <= right && top <= bottom;
}

/** `failed` are the addresses that are known to have failed, and are not asked for again. */
export async function brokenImages({ parts }: Layout, failed: string[]): Promise<Finding[]> {
  const watched = parts.filter(({ isIgnored }) => !isIgnored);
  const broken: Use[] = [];
  const soundSlots = new Set<string | undefined>();
  const sound: Part[] = [];
  for (const part of watched) {
    const { element } = part;
    if (!(element instanceof HTMLImageElement) || NO_IMAGE.test(element.currentSrc) || !element.complete) continue;
    const name = element.alt ? `Image ${quote(element.alt)}` : 'Image';
    if (element.naturalWidth > 0) sound.push(part);
    else if (isMeantToShow(part)) broken.push({ part, url: element.currentSrc, name });
  }
  const others = watched.flatMap(otherUsesBy);
  const known = new Set(failed);
  const verdicts = await Promise.all(others.map(({ url }) => known.has(url) || fails(url)));
  for (const [index, use] of others.entries()) {
    if (verdicts[index] === false) sound.push(use.part);
    else broken.push({ ...use, isUnanswered: verdicts[index] === undefined });
  }

  if (broken.length > 0) for (const part of sound) soundSlots.add(slotOf(part));
  return broken.map(({ part, url, name, isUnanswered }) => {
    // In a list whose images all fail, one more is the old fault. Among sound ones, each is its own.
    const slot = slotOf(part);
    const { left, top, right, bottom } = part.rect;
    return {
      kind: 'failed-image',
      summary: name,
      cause: '',
      keys: slot && !soundSlots.has(slot) ? [`slot ${slot}`] : [],
      likenesses: [],
      source: url,
      ...placeOf({ left, top, right: Math.max(right, left + 1), bottom: Math.max(bottom, top + 1) }, part.clip.window),
      ...(isUnanswered && { doubtful: true }),
    };
  });
}
