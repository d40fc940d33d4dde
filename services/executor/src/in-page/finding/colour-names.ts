// The everyday name of a colour.

export const COLOUR_NAMES = ['red', 'orange', 'yellow', 'green', 'blue', 'purple', 'grey', 'gray', 'black', 'white'];

/** Each holds up to its hue, in degrees. */
const HUES: [number, string][] = [
  [18, 'red'],
  [42, 'orange'],
  [68, 'yellow'],
  [172, 'green'],
  [255, 'blue'],
  [330, 'purple'],
  [360, 'red'],
];

/** Of a computed `rgb()` or `rgba()`. Undefined for what is transparent, or in another colour space. */
export function nameOfColour(colour: string): string | undefined {
  const [red = 0, green = 0, blue = 0, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
  if (!colour.startsWith('rgb') || alpha < 0.05) return undefined;
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (most < 50) return 'black';
  if (most - least < (least > 200 ? 12 : 35)) return least > 240 ? 'white' : 'grey';
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  return HUES.find(([upTo]) => (hue + 360) % 360 <= upTo)?.[1];
}

/** Its fill and its ink. */
export function coloursOf(element: Element): string[] {
  const { backgroundColor, color } = getComputedStyle(element);
  const names = [backgroundColor, color].flatMap((each) => nameOfColour(each) ?? []);
  return names.includes('grey') ? [...names, 'gray'] : names;
}
