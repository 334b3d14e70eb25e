const CACHE = 'kazemichi-tiles';

/** Some 150 MB of a dense city. The oldest go first. */
const MOST_TILES = 400;

interface KeptTile {
  bytes: Uint8Array;
  savedAt: number;
}

// A cache only saves work, so a browser that has none, or no room in it, is no failure.

export async function keptTile(key: string): Promise<KeptTile | undefined> {
  try {
    const found = await (await caches.open(CACHE)).match(key);
    return (
      found && {
        bytes: new Uint8Array(await found.arrayBuffer()),
        savedAt: Number(found.headers.get('saved-at')),
      }
    );
  } catch {
    return undefined;
  }
}

export async function keepTile(key: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  try {
    const cache = await caches.open(CACHE);
    await cache.put(key, new Response(bytes, { headers: { 'saved-at': String(Date.now()) } }));
    for (const old of (await cache.keys()).slice(0, -MOST_TILES)) await cache.delete(old);
  } catch {
    // The tile is fetched again next time.
  }
}
