import type { CheckpointResult } from '@visual-uat/results';
import { createContext, type ReactNode, use, useState } from 'react';

/** For each path in a result, where this page finds the file. */
export const ArtifactUrls = createContext<Record<string, string>>({});

type Region = CheckpointResult['diffMetrics']['changedRegions'][number];

const distinct = (regions: Region[]): [string, Region][] => [
  ...new Map(regions.map((region) => [[region.x, region.y, region.width, region.height].join(), region])),
];

interface PictureProps {
  caption: string;
  path: string;
  /** Shown when there is no image. */
  absence?: string;
  regions?: Region[];
  leftOut?: CheckpointResult['leftOut'];
}

export function Picture({ caption, path, absence, regions = [], leftOut = [] }: PictureProps): ReactNode {
  const url = use(ArtifactUrls)[path];
  const [size, setSize] = useState<{ width: number; height: number }>();
  const [isMissing, setMissing] = useState(false);
  return (
    <figure>
      <figcaption>
        {caption} {size && <span>{`${size.width}×${size.height}`}</span>}
      </figcaption>
      {url && !isMissing ? (
        <a href={url} target="_blank" rel="noreferrer" title="Open at full size">
          <img
            src={url}
            alt={caption}
            loading="lazy"
            onLoad={({ currentTarget: image }) => setSize({ width: image.naturalWidth, height: image.naturalHeight })}
            onError={() => setMissing(true)}
          />
          {size && (
            <svg viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
              {distinct(leftOut).map(([key, { x, y, width, height }]) => (
                <rect key={key} className="left-out" x={x} y={y} width={width} height={height} />
              ))}
              {distinct(regions).map(([key, { x, y, width, height }]) => (
                <rect key={key} x={x - 6} y={y - 6} width={width + 12} height={height + 12} rx={6} />
              ))}
            </svg>
          )}
        </a>
      ) : (
        <p className="absent">
          {isMissing ? 'The image is missing. A report needs the artifacts folder beside its own.' : absence}
        </p>
      )}
    </figure>
  );
}
