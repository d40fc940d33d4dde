// Video, marquees and images.
import type { Undo } from './mute.ts';

/** A video that has played by itself is shown at its first frame. One that the page has paused stays where it is. */
export function holdMedia(elements: Element[]): Undo[] {
  return elements.flatMap((element) => {
    if (element.localName === 'marquee') return holdMarquee(element);
    if (!(element instanceof HTMLMediaElement)) return [];
    const { paused, ended, currentTime } = element;
    if (paused && !ended) return [];
    element.pause();
    element.currentTime = 0;
    return () => {
      element.currentTime = currentTime;
      if (!paused) element.play().catch(() => undefined);
    };
  });
}

/** No script can rewind a marquee, so a copy that never starts stands in for it. */
function holdMarquee(marquee: Element): Undo {
  const copy = document.importNode(marquee, true);
  copy.setAttribute('scrollamount', '0');
  marquee.replaceWith(copy);
  return () => copy.replaceWith(marquee);
}

/** Whether a video has yet to get the frame that it should show. */
export function awaitsVideo(elements: Element[]): boolean {
  return elements.some(
    (element) =>
      element instanceof HTMLVideoElement &&
      element.checkVisibility() &&
      (element.seeking ||
        (element.readyState < element.HAVE_CURRENT_DATA && element.networkState === element.NETWORK_LOADING)),
  );
}

/** An image with `decoding="async"` is left out of a frame until it is decoded. */
export async function decodeImages(elements: Element[]): Promise<void> {
  const images = elements.filter((element) => element instanceof HTMLImageElement);
  await Promise.allSettled(
    images.filter((image) => image.complete && image.decoding === 'async').map((image) => image.decode()),
  );
}
