/** Channels from 0 to 255, and alpha from 0 to 1. */
export type Colour = [red: number, green: number, blue: number, alpha: number];

const known = new Map<string, Colour>();
let canvas: OffscreenCanvasRenderingContext2D | null | undefined;

/** A canvas reads every colour space that a computed style can be in. */
export function colourOf(css: string): Colour {
  const colour = known.get(css) ?? paint(css);
  known.set(css, colour);
  return colour;
}

function paint(css: string): Colour {
  canvas ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!canvas) throw new Error('The page gives no canvas to read colours with');
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillStyle = css;
  canvas.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = canvas.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

export function over(top: Colour, opacity: number, under: Colour): Colour {
  const share = top[3] * opacity;
  const mix = (channel: 0 | 1 | 2): number => Math.round(top[channel] * share + under[channel] * (1 - share));
  return [mix(0), mix(1), mix(2), 1];
}

/** WCAG's relative luminance. */
export function luminanceOf([red, green, blue]: Colour): number {
  const linear = (channel: number): number =>
    channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** Below this contrast ratio text is unreadable. `#ccc` on white has 1.6, and WCAG asks for 4.5. */
export const LEAST_CONTRAST = 1.5;

/** WCAG's ratio of two luminances, from 1 to 21. */
export function contrastOf(a: number, b: number): number {
  return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
}

export function hexOf(colour: Colour): string {
  const channels = colour.slice(0, 3).map((channel) => channel.toString(16).padStart(2, '0'));
  return `#${channels.join('')}`;
}
