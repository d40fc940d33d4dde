import type { DomSnapshot } from '@visual-uat/contracts';
import { required } from '@visual-uat/contracts';
import type { PlacedFrame } from './placed-frames.ts';

export async function snapshotOf([top]: PlacedFrame[]): Promise<DomSnapshot> {
  return required(top, 'the top frame').frame.call('takeSnapshot');
}
