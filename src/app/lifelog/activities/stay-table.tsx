import type { ReactNode } from 'react';
import { MINUTE } from '../../../core/time';
import { STAY_METHODS, type LabelledStay, type Life, type TimeSpan } from '../../../lifelog';
import { useClock } from '../../state/clock';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { Badge, Disclosure } from '../../ui/content';
import { DataTable, type TableColumn } from '../../ui/data-table';
import { Segmented, Slider } from '../../ui/fields';
import { useFormat } from '../../ui/format';
import { Correction } from '../day/correction';
import { dayText } from '../day/text';
import { stayMethodParam, stayMetresParam, stayMinutesParam, thresholdParam } from '../../album/params';
import { doingText } from '../text';
import { ruleInWords } from './rule-table';
import { activitiesText as text } from './text';

function StaySettings(): ReactNode {
  const t = useText();
  const format = useFormat();
  const [method, setMethod] = useParam(stayMethodParam);
  const [metres, setMetres] = useParam(stayMetresParam);
  const [minutes, setMinutes] = useParam(stayMinutesParam);
  return (
    <Disclosure title={t(text.finding)}>
      <Segmented
        label={t(text.stayRule)}
        value={method}
        onChange={setMethod}
        options={STAY_METHODS.map((value) => ({ value, label: t(text[value]) }))}
      />
      <Slider
        label={t(text.within)}
        min={10}
        max={300}
        step={5}
        value={metres}
        shown={`${metres} m`}
        onChange={setMetres}
      />
      <Slider
        label={t(text.atLeast)}
        min={1}
        max={60}
        value={minutes}
        shown={format.duration(minutes)}
        onChange={setMinutes}
      />
    </Disclosure>
  );
}

export function StayTable({
  life,
  span,
  chosen,
}: {
  life: Life;
  span: TimeSpan;
  chosen?: LabelledStay;
}): ReactNode {
  const t = useText();
  const format = useFormat();
  const [, setTime] = useClock();
  const [threshold, setThreshold] = useParam(thresholdParam);
  const stays = life.stays.filter(({ start, end }) => start < span.end && end > span.start);
  const named = ({ activity, score, corrected }: LabelledStay): ReactNode => (
    <>
      {t(doingText[activity])} {score < threshold && <Badge tone="warn">{t(dayText.unsure)}</Badge>}
      {corrected && <Badge tone="good">{t(dayText.corrected)}</Badge>}
    </>
  );
  const columns: TableColumn<LabelledStay>[] = [
    { header: t(text.arrival), cell: ({ start }) => format.time(start) },
    { header: t(text.duration), cell: ({ start, end }) => format.duration((end - start) / MINUTE) },
    { header: t(text.place), cell: ({ place }) => place + 1 },
    { header: t(text.activity), cell: named, words: true },
    { header: t(text.score), cell: ({ score }) => format.number(score, 2) },
  ];
  const choose = ({ start, end }: LabelledStay): void =>
    setTime(Math.round((Math.max(start, span.start) + Math.min(end, span.end)) / 2));
  return (
    <>
      {stays.length ? (
        <DataTable
          label={t(text.stays)}
          columns={columns}
          rows={stays}
          onSelect={choose}
          isSelected={(stay) => stay === chosen}
        />
      ) : (
        <p className="soft">{t(text.noStays)}</p>
      )}
      {chosen && stays.includes(chosen) && (
        <>
          <p className="soft">
            {chosen.fromFile
              ? t(text.fromFile)
              : t(text.because, { rule: ruleInWords(life.model, chosen.rule, t) })}{' '}
            {t(text.radius, {
              radius: format.number(chosen.radiusMetres),
              share: format.percent(chosen.observed),
            })}
          </p>
          <Correction stay={chosen} />
        </>
      )}
      <Slider
        label={t(text.threshold)}
        min={0}
        max={1}
        step={0.05}
        value={threshold}
        shown={format.number(threshold, 2)}
        onChange={setThreshold}
      />
      <StaySettings />
    </>
  );
}
