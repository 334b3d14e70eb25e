import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { ComboBox, Input, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import type { Place } from '../../../core/streets';
import { useText } from '../../state/preferences';
import { usePlaceSearch } from '../../streets/use-place-search';
import { endsText as text, placeKinds } from './text';

interface PlaceFieldProps {
  label: string;
  /** What the end is called while nothing is being typed. */
  shown: string;
  onFocus: () => void;
  onPick: (place: Place) => void;
}

export function PlaceField({ label, shown, onFocus, onPick }: PlaceFieldProps): ReactNode {
  const t = useText();
  const [typed, setTyped] = useState<string>();
  const search = usePlaceSearch(typed ?? '');
  const places = search.data ?? [];
  const pick = (place?: Place): void => {
    setTyped(undefined);
    if (!place) return;
    onPick(place);
    // A phone's keyboard would go on hiding the answer.
    if (matchMedia('(pointer: coarse)').matches) (document.activeElement as HTMLElement | null)?.blur();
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
      onChange={(id) => pick(id === null ? undefined : places[Number(id)])}
      onBlur={() => setTyped(undefined)}
    >
      <Input
        className="input"
        placeholder={t(text.search)}
        enterKeyHint="search"
        onFocus={({ target }) => {
          target.select();
          onFocus();
        }}
        onKeyDownCapture={(event) => {
          const highlighted = event.currentTarget.getAttribute('aria-activedescendant');
          entered.current = false;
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
            {(place: Place & { id: number }) => (
              <ListBoxItem className="menu-item row spread" textValue={t(place.name)}>
                {t(place.name)} <small className="soft">{t(placeKinds[place.kind])}</small>
              </ListBoxItem>
            )}
          </ListBox>
        </Popover>
      )}
    </ComboBox>
  );
}
