import { brokenImages } from './broken-images.ts';
import { clippedText } from './clipped-text.ts';
import { coveredControls } from './covered-controls.ts';
import { DeliberateCovers } from './deliberate-covers.ts';
import { failedPage } from './failed-page.ts';
import type { Finding } from './findings.ts';
import { readLayout } from './layout.ts';
import { overlappedText } from './overlapped-text.ts';
import { sidewaysOverflow } from './sideways-overflow.ts';
import { strayText } from './stray-text.ts';
import { Surfaces } from './surfaces.ts';
import { unreadableText } from './unreadable-text.ts';

export const breakageApi = {
  isInQuirksMode: (): boolean => document.compatMode === 'BackCompat',

  /** What looks broken in this document. `failedImages` are the addresses whose requests failed. */
  async findBreakage(failedImages: string[]): Promise<{ url: string; findings: Finding[] }> {
    const url = location.href;
    // The browser's own page in a frame that it could not load, or a document that is an image.
    if (url.startsWith('chrome-error:') || !(document.documentElement instanceof HTMLElement))
      return { url, findings: [] };
    const layout = readLayout();
    const surfaces = new Surfaces(layout.parts);
    const covers = new DeliberateCovers(layout);
    const findings = [
      ...failedPage(layout),
      ...strayText(layout),
      ...coveredControls(layout, surfaces, covers),
      ...sidewaysOverflow(layout),
      ...clippedText(layout),
      ...overlappedText(layout, surfaces, covers),
      ...unreadableText(layout, surfaces),
      ...(await brokenImages(layout, failedImages)),
    ];
    return { url, findings };
  },
};
