import { checksum } from './snapshot-style.ts';

const SIDE = 48;

/** Gives a checksum of a small copy of an image: the same under another file name, and at any size on the page. */
export function pictureReader(): (image: HTMLImageElement) => string {
  const known = new Map<string, string>();
  return (image) => {
    const picture = known.get(image.currentSrc) ?? read(image);
    known.set(image.currentSrc, picture);
    return picture;
  };
}

function read(image: HTMLImageElement): string {
  const pen = new OffscreenCanvas(SIDE, SIDE).getContext('2d', { willReadFrequently: true });
  if (!pen || !image.complete || image.naturalWidth === 0) return '';
  pen.imageSmoothingQuality = 'medium';
  try {
    pen.drawImage(image, 0, 0, SIDE, SIDE);
    return checksum(String.fromCharCode(...pen.getImageData(0, 0, SIDE, SIDE).data));
  } catch {
    // It comes from another origin.
    return '';
  }
}
