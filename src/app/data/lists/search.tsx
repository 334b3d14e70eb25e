import { Search as SearchIcon } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { setParam, useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { TextField } from '../../ui/fields';
import { pageParam, searchParam } from '../params';
import { listText as text } from './text';

const folded = (words: string): string => words.normalize('NFKC').toLowerCase();

/** The things whose words hold every word that is searched for. Keep the identity of `wordsOf`. */
export function useFound<Thing>(things: Thing[], wordsOf: (thing: Thing) => (string | undefined)[]): Thing[] {
  const [search = ''] = useParam(searchParam);
  const searching = search.trim() !== '';
  const index = useMemo(
    () => (searching ? things.map((thing) => folded(wordsOf(thing).join(' '))) : []),
    [searching, things, wordsOf],
  );
  const words = folded(search).split(/\s+/);
  return searching ? things.filter((_, at) => words.every((word) => index[at].includes(word))) : things;
}

/** A list that can be taken in at a glance needs no search. */
const FEW = 5;

export function Search({ hint, among }: { hint: string; among: number }): ReactNode {
  const t = useText();
  const [search = '', setSearch] = useParam(searchParam);
  if (among <= FEW && !search) return null;
  const change = (typed: string): void => {
    setSearch(typed || undefined);
    setParam(pageParam, 1);
  };
  return (
    <div className="list-search">
      <SearchIcon />
      <TextField
        hideLabel
        type="search"
        label={t(text.search)}
        placeholder={hint}
        value={search}
        onChange={change}
      />
    </div>
  );
}
