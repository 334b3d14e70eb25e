import { bisectLeft, bisectRight } from 'd3';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { note } from '../../../core/messages';
import { someNames } from '../../../core/names';
import type { Station } from '../../../core/readings';
import { stationName } from '../../../figures/names';
import { formatsText } from '../../../formats';
import { readingsText } from '../../readings/text';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { Badge } from '../../ui/content';
import { record } from '../changes/record';
import { itemParam, openItem } from '../params';
import { dataText } from '../text';
import { HeldTable } from './held-table';
import { LinkedPages } from './pages';
import { RemoveButton, ListRow } from './row';
import { Search, useFound } from './search';
import { listText as text } from './text';

const wordsOf = ({ id, name, englishName, kind }: Station): (string | undefined)[] => [
  id,
  name,
  englishName,
  kind,
  readingsText[kind].ja,
];

export function HeldStations(): ReactNode {
  const [t, [chosen]] = [useText(), useParam(itemParam)];
  const { sites, site: siteOfRow } = useStudy().stations;
  const found = useFound(sites, wordsOf);
  const unplaced = sites.filter(({ lat }) => Number.isNaN(lat)).map(({ name }) => name);
  const hoursOf = (site: Station): number =>
    bisectRight(siteOfRow, sites.indexOf(site)) - bisectLeft(siteOfRow, sites.indexOf(site));
  return (
    <>
      {unplaced.length > 0 && (
        <Callout tone="warn">
          {t(note(formatsText.unplacedStations, { count: unplaced.length, names: someNames(unplaced) }))}
        </Callout>
      )}
      <div className="row list-tools">
        <Search hint={t(text.findStations)} among={sites.length} />
        {found !== sites && found.length > 1 && (
          <Button
            icon={Trash2}
            onClick={() => record({ kind: 'remove', what: 'station', ids: found.map(({ id }) => id) })}
          >
            {t(note(text.removeFound, { count: found.length }))}
          </Button>
        )}
      </div>
      <LinkedPages label={t(dataText.stations)} things={found}>
        {(site) => {
          const { id, kind, lat } = site;
          const name = t(stationName(site));
          return (
            <ListRow
              key={id}
              title={name}
              details={[
                id !== name && id,
                t(readingsText[kind]),
                t(note(text.hours, { count: hoursOf(site) })),
              ]}
              badges={Number.isNaN(lat) && <Badge tone="warn">{t(text.noPosition)}</Badge>}
              selected={id === chosen}
              onOpen={() => openItem(id === chosen ? undefined : id)}
            >
              <RemoveButton name={name} edit={{ kind: 'remove', what: 'station', ids: [id] }} />
            </ListRow>
          );
        }}
      </LinkedPages>
      <HeldTable kind="stations" />
    </>
  );
}
