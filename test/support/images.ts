import sharp from 'sharp';

/** White RGBA pixels, with these boxes painted over them. */
export function pixels(width, height, boxes = []) {
  const data = new Uint8Array(width * height * 4).fill(255);
  for (const box of boxes) {
    for (let y = box.y; y < Math.min(height, box.y + box.height); y += 1) {
      for (let x = box.x; x < Math.min(width, box.x + box.width); x += 1)
        data.set(box.colour ?? [0, 0, 0], (y * width + x) * 4);
    }
  }
  return { data, width, height };
}

export function png(width, height, boxes) {
  return sharp(pixels(width, height, boxes).data, { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();
}
