import { groups, max, min, sort, sum } from 'd3';
import type { ReactNode } from 'react';
import { FLAG_REASONS, type FlagReason } from '../../../core/measurements';
import { note } from '../../../core/messages';
import { stationName } from '../../../figures/names';
import type { Flag } from '../../../measurements';
import { reasonText } from '../../../figures/edit-text';
import { quantityName } from '../../../figures/quantity-names';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Callout } from '../../ui/callout';
import { Badge, Section } from '../../ui/content';
import { useFormat } from '../../ui/format';
import { record } from '../changes/record';
import { ShortPages } from '../lists/pages';
import { ListRow, RowButton } from '../lists/row';
import { dataText } from '../text';
import { aboutReason, cleaningText as text } from './text';

const countOf = (flags: Flag[]): number => sum(flags, ({ count }) => count);

/** All that is flagged for one reason at one station or on one trace, which is put back together. */
function OwnerRow({ flags }: { flags: Flag[] }): ReactNode {
  const [t, format, { sites }] = [useText(), useFormat(), useStudy().stations];
  const [{ reason, owner, table, column }] = flags;
  const site = table === 'stations' ? sites.find(({ id }) => id === owner) : undefined;
  const name = site ? t(stationName(site)) : owner;
  const period = [min(flags, ({ from }) => from)!, max(flags, ({ until }) => until)!].map(format.dateTime);
  const columns = column === 'position' ? [] : flags.map((flag) => t(quantityName(flag.column)));
  const keep = flags.some(({ kept }) => !kept);
  return (
    <ListRow
      title={name}
      details={[[...new Set(columns)].join(', '), [...new Set(period)].join(' – ')]}
      badges={groups(flags, ({ kept }) => kept).map(([kept, own]) => (
        <Badge key={`${kept}`} tone={kept ? 'warn' : 'plain'}>
          {t(
            note(text.flagged, {
              count: countOf(own),
              kept: `${kept}`,
              position: `${column === 'position'}`,
            }),
          )}
        </Badge>
      ))}
    >
      <RowButton
        action={t(keep ? dataText.putBack : text.leaveOut)}
        name={name}
        onClick={() => record({ kind: 'keep', reason, owner, keep })}
      />
    </ListRow>
  );
}

function ReasonList({ reason, flags }: { reason: FlagReason; flags: Flag[] }): ReactNode {
  const t = useText();
  const title = t(reasonText[reason]);
  const owners = sort(
    groups(flags, ({ table, owner }) => `${table} ${owner}`),
    ([, own]) => -countOf(own),
  );
  const choices = [true, false].filter((keep) => flags.some(({ kept }) => kept !== keep));
  const actions = choices.map((keep) => (
    <RowButton
      key={`${keep}`}
      look="plain"
      action={t(keep ? text.allBack : text.allOut)}
      name={title}
      onClick={() => record({ kind: 'keep', reason, keep })}
    />
  ));
  return (
    <Section title={title} actions={<div className="row">{actions}</div>}>
      <p className="soft">{t(aboutReason[reason])}</p>
      <ShortPages label={title} things={owners}>
        {([key, own]) => <OwnerRow key={key} flags={own} />}
      </ShortPages>
    </Section>
  );
}

/** What the checks found implausible, by reason, the worst station or trace first. */
export function FlagLists(): ReactNode {
  const [t, { flags }] = [useText(), useStudy()];
  if (!flags.length) return <Callout tone="good">{t(text.noFlags)}</Callout>;
  return FLAG_REASONS.map((reason) => {
    const own = flags.filter((flag) => flag.reason === reason);
    return own.length > 0 && <ReasonList key={reason} reason={reason} flags={own} />;
  });
}
