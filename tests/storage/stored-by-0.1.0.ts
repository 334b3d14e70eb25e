import { readFileSync } from 'node:fs';

/**
 * Every record that release 0.1.0 had in IndexedDB after a session in its app, on made-up files: the study "Kanda",
 * with a spike put back and a jump left out; the deleted study "binned"; a step added to the demo's story; and Live
 * Tokyo from mock services. version-1.exported.kazemichi and version-1.contributions.json are Kanda's exports.
 */
export const RECORDS = readFileSync('tests/fixtures/studies/version-1.database.json', 'utf8');

export const KANDA = 'fdbc028d-cb4f-4199-bb29-2be905422675';
export const BINNED = '11612d94-2648-497a-a7c7-6a22b7f7a55b';

/** Makes the database as 0.1.0 left it, with the deletion just done. It also runs in a page, so it stands alone. */
export async function storeAsRelease010(records: string) {
  const arrays = { Float64Array, Float32Array, Uint32Array, Uint8Array };
  const { studies, parts } = JSON.parse(records, (key, value) => {
    if (key === 'deletedAt') return Date.now();
    if (!value?.$) return value;
    if (value.$ === 'undefined') return undefined;
    if (value.$ === 'Number') return Number(value.text);
    const { buffer } = Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0));
    if (value.$ === 'File') return new File([buffer], value.name, { type: value.type });
    if (value.$ === 'Blob') return new Blob([buffer], { type: value.type });
    return new arrays[value.$ as keyof typeof arrays](buffer);
  });
  const opening = indexedDB.open('kazemichi', 1);
  opening.addEventListener('upgradeneeded', () => {
    opening.result.createObjectStore('studies', { keyPath: 'id' });
    opening.result.createObjectStore('parts');
  });
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const transaction = opening.result.transaction(['studies', 'parts'], 'readwrite');
  for (const store of ['studies', 'parts']) transaction.objectStore(store).clear();
  for (const entry of studies) transaction.objectStore('studies').put(entry);
  for (const { key, value } of parts) transaction.objectStore('parts').put(value, key);
  await new Promise((resolve) => transaction.addEventListener('complete', resolve));
}
