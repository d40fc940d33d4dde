import { type DomSnapshot, required } from '@visual-uat/contracts';
import type { PlacedFrame } from './placed-frames.ts';

const SNAPSHOT_FORMAT_VERSION = 1;

/** One tree for the page: a frame's root is the child of the element that holds it, and boxes are places in the image. */
export async function snapshotOf(frames: PlacedFrame[]): Promise<DomSnapshot> {
  const whole: DomSnapshot = { formatVersion: SNAPSHOT_FORMAT_VERSION, nodes: [], styles: [] };
  const graft = async ({ frame, place }: PlacedFrame, root: number): Promise<void> => {
    const { nodes, styles, holders } = await frame.call('takeSnapshot');
    const firstStyle = whole.styles.length;
    whole.styles = whole.styles.concat(styles);
    const heldAt = new Map(holders.map(([id, index]) => [index, id]));
    const indexes: number[] = [];
    for (const [index, node] of nodes.entries()) {
      const at = whole.nodes.length;
      indexes.push(at);
      whole.nodes.push({
        ...node,
        parent: indexes[node.parent] ?? root,
        style: firstStyle + node.style,
        box: node.box && place(node.box),
        lines: node.lines.map(place),
      });
      const id = heldAt.get(index);
      const inner = id !== undefined && frames.find(({ holder }) => holder?.frame === frame && holder.id === id);
      if (inner) await graft(inner, at);
    }
  };
  await graft(required(frames[0], 'the top frame'), -1);
  return whole;
}
