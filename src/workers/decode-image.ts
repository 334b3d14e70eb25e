import { Problem } from '../core/problem';
import { refuseHugeImage, refuseLongFile, unreadableImage, type DecodeImage } from '../vision/decoding';
import type { Size } from '../vision/image';

/** Zero by zero where the header does not say. */
async function declaredSize(file: Blob): Promise<Size> {
  const { load } = await import('exifreader');
  const tags = load(await file.arrayBuffer(), { expanded: true });
  const header = tags.file ?? tags.pngFile ?? tags.gif;
  return {
    width: Number(header?.['Image Width']?.value ?? tags.riff?.ImageWidth?.value ?? 0),
    height: Number(header?.['Image Height']?.value ?? tags.riff?.ImageHeight?.value ?? 0),
  };
}

export const decodeImage: DecodeImage = async (file, name) => {
  refuseLongFile(file, name);
  let bitmap: ImageBitmap | undefined;
  try {
    refuseHugeImage(await declaredSize(file), name);
    bitmap = await createImageBitmap(file, { imageOrientation: 'from-image' });
    refuseHugeImage(bitmap, name);
    const { width, height } = bitmap;
    const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
    canvas.fillStyle = 'white';
    canvas.fillRect(0, 0, width, height);
    canvas.drawImage(bitmap, 0, 0);
    return { width, height, data: canvas.getImageData(0, 0, width, height).data };
  } catch (error) {
    throw error instanceof Problem ? error : unreadableImage(name);
  } finally {
    bitmap?.close();
  }
};
