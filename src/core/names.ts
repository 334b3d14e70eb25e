/** The id itself, or else the first of "id (2)", "id (3)"… that is not taken. */
export function freeId(id: string, isTaken: (id: string) => boolean, firstCopy = 2): string {
  let free = id;
  for (let copy = firstCopy; isTaken(free); copy++) free = `${id} (${copy})`;
  return free;
}

/** The first few of many names. */
export function someNames(names: readonly string[]): string {
  return names.slice(0, 5).join(', ') + (names.length > 5 ? ', …' : '');
}

/** What identifies a station or a sensor however it is typed. A spreadsheet drops the leading zero of an AEROS code. */
export const codeOf = (id: string): string =>
  id
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^(?=\d{7}$)/, '0')
    .replace(/\.$/, '');
