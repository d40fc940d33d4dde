import { LIMITS } from '@visual-uat/contracts';
import { messageOf } from '@visual-uat/telemetry';
import sharp from 'sharp';

/** Four bytes a pixel: red, green, blue, alpha. */
export interface Pixels {
  data: Uint8Array;
  width: number;
  height: number;
}

export class UnreadableImage extends Error {}

const FORMATS = ['png', 'jpeg', 'webp'];

/** Reads the header alone, so that an image past the limit is refused before it takes any memory. */
export async function imageFormatOf(bytes: Buffer): Promise<string> {
  const header =
    bytes.length > 0 &&
    (await sharp(bytes, { limitInputPixels: false })
      .metadata()
      .catch(() => undefined));
  if (!header || !FORMATS.includes(header.format)) throw new UnreadableImage('This is not a PNG, JPEG or WebP image.');
  refuseIfTooLarge(header);
  return header.format;
}

export function refuseIfTooLarge({ width, height }: Pick<Pixels, 'width' | 'height'>): void {
  if (width * height <= LIMITS.imagePixels) return;
  throw new UnreadableImage(`${width}×${height} pixels is past the limit of ${LIMITS.imagePixels / 1e6} megapixels.`);
}

export async function decode(bytes: Buffer): Promise<Pixels> {
  try {
    const image = sharp(bytes, { limitInputPixels: LIMITS.imagePixels, autoOrient: true });
    const { data, info } = await image.toColourspace('srgb').ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    return { data, width: info.width, height: info.height };
  } catch (error) {
    throw new UnreadableImage(`The image is damaged: ${messageOf(error).split('\n')[0]}`);
  }
}

export function encodePng({ data, width, height }: Pixels): Promise<Buffer> {
  return sharp(data, { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .png({ compressionLevel: 3 })
    .toBuffer();
}
