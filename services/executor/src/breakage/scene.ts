import type { HostRule } from '@visual-uat/allowed-targets';
import type { Box } from '@visual-uat/contracts';
import type { PageActivity } from '../driver/browser-driver.ts';
import type { Place } from '../session/addresses.ts';
import type { PlacedFrame } from '../session/placed-frames.ts';

/** A page that is held still for a capture. */
export interface Scene {
  frames: PlacedFrame[];
  activity: PageActivity;
  place: Place;
  /** Undefined for all hosts. */
  reach: HostRule[] | undefined;
  /** Absent when the page never comes to rest. */
  image: Buffer | undefined;
  /** The image's part of the page. */
  clip: Box;
  /** In the image. */
  ignored: Box[];
}
