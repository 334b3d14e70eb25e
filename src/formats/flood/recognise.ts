const SNIFFED_BYTES = 4096;

/** By its first bytes, in either byte order, classic or BigTIFF. */
export async function isTiff(file: Blob): Promise<boolean> {
  return ['II*\0', 'II+\0', 'MM\0*', 'MM\0+'].includes(await file.slice(0, 4).text());
}

export async function isPostList(file: Blob): Promise<boolean> {
  return /^\s*[[{][\s\S]*"image_id"\s*:/.test(await file.slice(0, SNIFFED_BYTES).text());
}

/** Whether a file is a satellite scene, a mask or a list of posts. Raw photos are TIFFs inside, and are not. */
export async function isFloodFile(file: File): Promise<boolean> {
  return (!/\.(dng|nef|cr2|arw)$/i.test(file.name) && (await isTiff(file))) || isPostList(file);
}
