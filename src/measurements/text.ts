import { groups, sum } from 'd3';
import type { FlagReason } from '../core/measurements';
import { AIR_LABELS } from '../core/measures';
import { messages, note, type Note } from '../core/messages';
import { someNames } from '../core/names';
import { isPollutant } from '../core/pollutants';
import type { Flag } from './flags/flags';

const FATE = {
  en: 'flagged and {kept, select, true {kept} other {left out}}: {names}.',
  ja: 'に印を付け、{kept, select, true {そのまま残しました} other {除外しました}}: {names}。',
};

const FLAG_TEXT = messages<FlagReason>('flags', {
  spike: {
    en: `{count, plural, one {# spike or impossible value was} other {# spikes or impossible values were}} ${FATE.en}`,
    ja: `スパイクやありえない値 {count, number} 個${FATE.ja}`,
  },
  flat: {
    en: `{count, number} readings on a flat line were ${FATE.en}`,
    ja: `同じ値が続く測定値 {count, number} 個${FATE.ja}`,
  },
  stuck: {
    en: `{count, number} readings of a stuck sensor, which never change, were ${FATE.en}`,
    ja: `値が固まったセンサーの測定値 {count, number} 個${FATE.ja}`,
  },
  jump: {
    en: `{count, plural, one {# GPS jump was} other {# GPS jumps were}} ${FATE.en}`,
    ja: `GPS の飛び {count, number} 点${FATE.ja}`,
  },
  drift: {
    en: `{count, plural, one {# GPS fix that implies} other {# GPS fixes that imply}} over 10 m/s on foot {count, plural, one {was} other {were}} ${FATE.en}`,
    ja: `徒歩で秒速 10 m を超える GPS のずれ {count, number} 点${FATE.ja}`,
  },
});

/** A sentence for each reason, which names the stations and traces, the worst first. */
export function flagNotes(flags: readonly Flag[]): Note[] {
  const named = ({ name, column }: Flag): string =>
    isPollutant(column) ? `${name} (${AIR_LABELS[column]})` : name;
  return groups(flags, ({ reason, kept }) => `${reason} ${kept}`).map(([, alike]) =>
    note(FLAG_TEXT[alike[0].reason], {
      count: sum(alike, ({ count }) => count),
      kept: `${alike[0].kept}`,
      names: someNames([...new Set(alike.toSorted((a, b) => b.count - a.count).map(named))]),
    }),
  );
}
