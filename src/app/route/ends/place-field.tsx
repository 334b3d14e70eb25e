import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { ComboBox, Input, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import type { Position } from '../../../core/geo';
import type { Place } from '../../../core/streets';
import type { FoundPlace } from '../../../streets';
import { useText } from '../../state/preferences';
import { usePlaceSearch } from '../../streets/use-place-search';
import { useFormat } from '../../ui/format';
import { endsText as text, placeKinds } from './text';

const CLOSING_MS = 100;

interface PlaceFieldProps {
  label: string;
  /** What the end is called while nothing is being typed. */
  shown: string;
  /** Where distances are counted from. Without it, the middle of the map. */
  near?: Position;
  onFocus: () => void;
  onPick: (place: Place) => void;
}

export function PlaceField({ label, shown, near, onFocus, onPick }: PlaceFieldProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const [typed, setTyped] = useState<string>();
  const search = usePlaceSearch(typed ?? '', near);
  const places = search.data ?? [];
  const input = useRef<HTMLInputElement>(null);
  const pick = (place?: Place): void => {
    setTyped(undefined);
    if (!place) return;
    onPick(place);
    // A phone's keyboard would go on hiding the answer. The list gives the focus back as it closes, so wait for that.
    if (matchMedia('(pointer: coarse)').matches) setTimeout(() => input.current?.blur(), CLOSING_MS);
  };
  // Enter takes the best match, and waits for it if the search is still running.
  const entered = useRef(false);
  const takeBest = useEffectEvent(() => pick(places[0]));
  useEffect(() => {
    if (search.running || !entered.current) return;
    entered.current = false;
    takeBest();
  }, [search.running]);
  return (
    <ComboBox
      aria-label={label}
      // With nothing typed there is nothing to list, and that is what closes the list.
      allowsEmptyCollection={Boolean(typed?.trim())}
      items={places.map((place, id) => ({ ...place, id }))}
      inputValue={typed ?? shown}
      onInputChange={setTyped}
      value={null}
      // Null only says that the list closed, as it does at any scroll. It opens again at the field's new place.
      onChange={(id) => id !== null && pick(places[Number(id)])}
      onBlur={() => setTyped(undefined)}
    >
      <Input
        ref={input}
        className="input"
        placeholder={t(text.search)}
        enterKeyHint="search"
        onFocus={({ target }) => {
          target.select();
          onFocus();
        }}
        onKeyDownCapture={(event) => {
          // While a search runs, a highlighted row is still one of the last search's.
          const highlighted = !search.running && event.currentTarget.getAttribute('aria-activedescendant');
          entered.current = false;
          if (event.key === 'Escape' && !event.nativeEvent.isComposing) setTyped(undefined);
          if (event.key !== 'Enter' || event.nativeEvent.isComposing || highlighted) return;
          event.stopPropagation();
          if (search.running) entered.current = true;
          else pick(places[0]);
        }}
      />
      {typed?.trim() && (
        <Popover className="popover route-places" offset={4}>
          <ListBox
            className="menu"
            renderEmptyState={() => (
              <p className="menu-item soft">{t(search.running ? text.searching : text.noPlace)}</p>
            )}
          >
            {(place: FoundPlace & { id: number }) => (
              <ListBoxItem className="menu-item route-place" textValue={t(place.name)}>
                {t(place.name)} <small className="soft figures">{format.distance(place.metres)}</small>{' '}
                <small className="soft">
                  {t(placeKinds[place.kind])}
                  {place.locality && t(text.locality, { name: t(place.locality) })}
                </small>
              </ListBoxItem>
            )}
          </ListBox>
        </Popover>
      )}
    </ComboBox>
  );
}
