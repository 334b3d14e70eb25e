// What a figure must say once it has left the app.
import type { Filter } from '../analysis';
import { messages } from '../core/messages';
import { DAY } from '../core/time';
import type { Look } from './figure';
import { LOCALES } from './format';
import { groupName, type Subject } from './readings/subject';

const text = messages('figure.caption', {
  traces: { en: 'Personal sensors', ja: '携帯センサー' },
  stations: { en: 'Stations', ja: '測定局' },
  hours: { en: '{from}:00 to {to}:59 each day', ja: '毎日 {from}:00〜{to}:59' },
  group: { en: '{noun}: {name}', ja: '{noun}: {name}' },
  person: { en: 'Person: {name}', ja: '測定者: {name}' },
  area: { en: 'Within a drawn area', ja: '描いた範囲の中のみ' },
  zone: { en: 'Local time ({zone})', ja: '現地時刻（{zone}）' },
  simulated: { en: 'Simulated data', ja: '模擬データ' },
});

/** From one local day to another, with the year. */
export function periodWords([first, last]: readonly number[], { language }: Pick<Look, 'language'>): string {
  const format = new Intl.DateTimeFormat(LOCALES[language], {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    timeZone: 'UTC',
  });
  // Japanese ranges come out as 2019/03/01, unlike its single dates.
  if (language === 'en' || first === last) return format.formatRange(first * DAY, last * DAY);
  return [first, last].map((day) => format.format(day * DAY)).join('〜');
}

/** Whose readings a figure shows, and each filter but that of days, which the period tells. */
export function filterWords({ hours, group, person, area }: Filter, subject: Subject): string[] {
  const { t } = subject;
  const [from, to] = (hours ?? []).map((hour) => String(hour).padStart(2, '0'));
  return [
    t(text[subject.source]),
    hours && t(text.hours, { from, to }),
    group && t(text.group, { noun: t(subject.groupNoun), name: groupName(subject, group) }),
    person && t(text.person, { name: person }),
    area && t(text.area),
  ].filter((words): words is string => !!words);
}

export interface Provenance {
  study: string;
  simulated: boolean;
  /** The first and last local days. */
  days?: readonly number[];
  notes?: readonly string[];
}

export function captionOf({ study, simulated, days, notes = [] }: Provenance, look: Look): string {
  const { t, zone } = look;
  const parts = [simulated && t(text.simulated), study, days && periodWords(days, look), ...notes];
  // A study may be named after its period.
  return [...new Set(parts), t(text.zone, { zone })].filter(Boolean).join(' · ');
}
