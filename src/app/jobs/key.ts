import { memoise } from '../../core/memo';

const LONGEST_SPELLED_KEY = 2000;

let identities = 0;
const identityOf = memoise(() => `#${++identities}`);

const keyOfObject = memoise((value: object): string => {
  const spellable = Array.isArray(value)
    ? value.length <= 200
    : Object.getPrototypeOf(value) === Object.prototype;
  if (!spellable) return identityOf(value);
  const key = `{${Object.entries(value)
    .map(([name, part]) => `${name}:${keyOf(part)}`)
    .join()}}`;
  return key.length > LONGEST_SPELLED_KEY ? identityOf(value) : key;
});

/** Small plain values with the same content have the same key; columns, blobs and long lists go by identity. */
export function keyOf(value: unknown): string {
  if (typeof value === 'object' && value !== null) return keyOfObject(value);
  return typeof value === 'string'
    ? JSON.stringify(value)
    : String(value as number | boolean | null | undefined);
}
