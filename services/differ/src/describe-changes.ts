import { createHash } from 'node:crypto';
import type { Box, Change, DomNode, DomSnapshot } from '@visual-uat/contracts';
import type { Pixels } from './image.ts';

export interface Side {
  pixels: Pixels;
  snapshot?: DomSnapshot;
}

/** Glyphs and shadows paint a little outside their element's box. */
const OVERHANG = 4;
const LONGEST_LABEL = 60;

/** One change for each element that holds changed regions, and one for a change of size. */
export function describeChanges(regions: Box[], base: Side, current: Side): Pick<Change, 'id' | 'kind' | 'summary'>[] {
  const groups = new Map<DomNode | Box, { place: string; boxes: Box[] }>();
  for (const region of regions) {
    const node = holderOf(region, current.snapshot) ?? holderOf(region, base.snapshot);
    const place = node ? labelOf(node) : `${region.width}×${region.height} px at ${region.x}, ${region.y}`;
    const group = groups.get(node ?? region) ?? { place, boxes: [] };
    group.boxes.push(region);
    groups.set(node ?? region, group);
  }
  const changes = [...groups.values()].map(({ place, boxes }) => ({
    id: idOf(boxes.flatMap((box) => [...rowsOf(base.pixels, box), ...rowsOf(current.pixels, box)])),
    kind: 'pixels',
    summary: `Pixels changed in ${place}`,
  }));

  const [before, after] = [base, current].map(({ pixels }) => `${pixels.width}×${pixels.height}`);
  const summary = `The size went from ${before} to ${after}`;
  return before === after ? changes : [{ id: idOf([summary]), kind: 'size', summary }, ...changes];
}

/** The smallest element around a region that a person could recognise. */
function holderOf(region: Box, snapshot: DomSnapshot | undefined): DomNode | undefined {
  const area = ({ box }: DomNode): number => (box ? box.width * box.height : 0);
  return snapshot?.nodes
    .filter(({ box, name, text, id }) => (name || text || id) && box && surrounds(box, region))
    .sort((a, b) => area(a) - area(b))[0];
}

function surrounds(box: Box, region: Box): boolean {
  return (
    box.x - OVERHANG <= region.x &&
    box.y - OVERHANG <= region.y &&
    box.x + box.width + OVERHANG >= region.x + region.width &&
    box.y + box.height + OVERHANG >= region.y + region.height
  );
}

/** Without the glyphs of icon fonts, which mean nothing outside their page. */
function wordsOf(name: string, text: string): string {
  return (name || text).replace(/\p{Co}/gu, '').trim();
}

function labelOf({ role, tag, name, text, id }: DomNode): string {
  const letters = [...wordsOf(name, text)];
  if (letters.length === 0) return id ? `${tag}#${id}` : `an unnamed ${role || 'icon'}`;
  const label = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL).join('')}…` : letters.join('');
  return `${role || 'the text'} "${label}"`;
}

function* rowsOf({ data, width, height }: Pixels, box: Box): Generator<Uint8Array> {
  for (let y = box.y; y < Math.min(box.y + box.height, height); y += 1) {
    yield data.subarray((y * width + Math.min(box.x, width)) * 4, (y * width + Math.min(box.x + box.width, width)) * 4);
  }
}

/** The same pixels before and after have the same id, wherever they are. */
function idOf(parts: (Uint8Array | string)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, 12);
}
