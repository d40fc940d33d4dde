import type { JobStorage } from '@visual-uat/artifacts';
import { type Capture, type CheckpointCaptures, type Difference, DomSnapshot, required } from '@visual-uat/contracts';
import { comparePixels } from './compare-pixels.ts';
import { describeChanges, type Side } from './describe-changes.ts';
import { decode, encodePng, refuseIfTooLarge } from './image.ts';
import { findRegions } from './regions.ts';

export async function compareCaptures(checkpoint: CheckpointCaptures, storage: JobStorage): Promise<Difference> {
  const [base, current] = await Promise.all([
    load(required(checkpoint.base[0], 'a capture of base'), storage),
    load(required(checkpoint.current[0], 'a capture of current'), storage),
  ]);
  const [a, b] = [base.pixels, current.pixels];
  refuseIfTooLarge({ width: Math.max(a.width, b.width), height: Math.max(a.height, b.height) });

  const { changed, changedCount, picture } = comparePixels(a, b);
  const regions = findRegions(changed);
  return {
    checkpoint: checkpoint.name,
    structural: a.width !== b.width || a.height !== b.height,
    pixelDiffPercent: (100 * changedCount) / changed.data.length,
    regions,
    leftOut: [],
    changes: describeChanges(regions, base, current).map((change) => ({
      ...change,
      regions,
      baseRegions: regions,
      elements: [],
    })),
    image: changedCount > 0 ? await storage.save(await encodePng(picture), 'png') : undefined,
  };
}

async function load({ image, snapshot }: Capture, storage: JobStorage): Promise<Side> {
  return {
    pixels: await decode(await storage.get(required(image, 'the image of a capture'))),
    snapshot: snapshot && DomSnapshot.fromJSON(JSON.parse((await storage.get(snapshot)).toString())),
  };
}
