export { compareCaptures } from './compare-captures.ts';
export { serveDiffer } from './differ.ts';
export { decode, imageFormatOf, UnreadableImage } from './pixels/image.ts';
