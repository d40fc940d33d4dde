import type { Box } from '@visual-uat/contracts';
import type { Pixels } from './image.ts';

const MOST_CELLS_A_SIDE = 8;
const SMALLEST_CELL = 16;

/** Lays one grid over two boxes of any size, and gives the largest difference of a cell's mean red, green or blue. */
export function coarseDistance(a: Pixels, inA: Box, b: Pixels, inB: Box, mostCells = MOST_CELLS_A_SIDE): number {
  const cellsIn = (length: number): number => Math.max(1, Math.min(mostCells, Math.floor(length / SMALLEST_CELL)));
  const [columns, rows] = [cellsIn(Math.min(inA.width, inB.width)), cellsIn(Math.min(inA.height, inB.height))];
  const [first, second] = [means(a, inA, columns, rows), means(b, inB, columns, rows)];
  return Math.max(...first.map((mean, index) => Math.abs(mean - (second[index] ?? 0))));
}

function means({ data, width }: Pixels, box: Box, columns: number, rows: number): number[] {
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  const sums = new Float64Array(columns * rows * 3);
  const counts = new Uint32Array(columns * rows);
  for (let y = 0; y < box.height; y += 1) {
    for (let x = 0; x < box.width; x += 1) {
      const cell = Math.floor((y * rows) / box.height) * columns + Math.floor((x * columns) / box.width);
      const at = ((box.y + y) * width + box.x + x) * 4;
      counts[cell] = (counts[cell] ?? 0) + 1;
      for (let channel = 0; channel < 3; channel += 1) {
        sums[cell * 3 + channel] = (sums[cell * 3 + channel] ?? 0) + (bytes[at + channel] ?? 0);
      }
    }
  }
  return [...sums].map((sum, index) => sum / (counts[Math.floor(index / 3)] || 1));
}
