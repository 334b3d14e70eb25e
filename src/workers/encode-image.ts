import type { RgbImage } from '../vision/image';

export function encodeImage({ width, height, data }: RgbImage, options?: ImageEncodeOptions): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height);
  canvas
    .getContext('2d', { willReadFrequently: true })!
    .putImageData(new ImageData(data, width, height), 0, 0);
  return canvas.convertToBlob(options);
}
