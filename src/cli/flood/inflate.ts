import { inflateSync } from 'node:zlib';
import { addDecoder, BaseDecoder } from 'geotiff';

/** TIFF's two codes for deflate. */
const DEFLATE = [8, 32_946];

class ZlibDecoder extends BaseDecoder {
  override decodeBlock(block: ArrayBuffer): ArrayBuffer {
    return new Uint8Array(inflateSync(block)).buffer;
  }
}

/** Node's own zlib is several times as fast as the one in JavaScript that GeoTIFFs are otherwise read with. */
export const inflateNatively = (): void => addDecoder(DEFLATE, async () => ZlibDecoder);
