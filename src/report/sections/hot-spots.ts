import { messages, note } from '../../core/messages';
import { signedAmount } from '../../figures/street-map';
import { flagsOf } from '../../figures/street-picture';
import { hotSpotNote, mapVerdict, placeName, segmentsText, type SegmentEstimate } from '../../segments';
import { MOST_HOT_SPOTS, type Mapped, type Section } from '../campaign';
import type { Content } from '../markup';
import { reportText } from '../text';

const text = messages('report.hotSpots', {
  worstOf: {
    en: '{place} reads {excess} above its surroundings{share, select, none {} other {, which is {share} of the usual level}}. It was higher on {worse} of {visits} {unit, select, day {days} other {laps}}, and is {count, plural, one {the only hot spot} other {the worst of # hot spots}}.',
    ja: '{place} は周辺より {excess} 高く{share, select, none {} other {（通常の濃度の {share}）}}、{visits} {unit, select, day {日} other {周}}のうち {worse} 回で周辺を上回りました。ホットスポットは全部で {count} か所です。',
  },
  unproven: {
    en: 'These places read highest. Among so many places some always will, so they are where to measure again, and no more.',
    ja: '値が高かったのは次の場所です。多くの場所を比べれば必ずどこかが高くなるため、再測定の候補にとどまります。',
  },
  highest: {
    en: 'The highest place, at {excess} over the background, is A on the map ({place}).',
    ja: '最も高いのは地図の A（{place}）で、バックグラウンドからの上乗せは {excess} です。',
  },
  coordinates: { en: 'Latitude, longitude', ja: '緯度、経度' },
});

function candidateTable(
  candidates: SegmentEstimate[],
  { map, subject: { t, format }, measured: { unit }, write }: Mapped,
): Content {
  const signed = signedAmount(format, map);
  return [
    write.paragraph(text.unproven),
    write.table(candidates, [
      {
        header: t(segmentsText.place),
        words: true,
        cell: (segment, rank) => `${flagsOf(map)[rank].label}. ${t(placeName(segment))}`,
      },
      { header: t(segmentsText.passes), cell: ({ passes }) => format.number(passes) },
      { header: t(segmentsText.excess), unit, cell: ({ excess }) => signed(excess) },
      {
        header: t(segmentsText.interval),
        unit,
        cell: ({ low, high }) => t(segmentsText.between, { low: signed(low), high: signed(high) }),
      },
    ]),
  ];
}

export function hotSpotSection(campaign: Mapped): Section {
  const { map, subject, measured, write, amount } = campaign;
  const { t, format } = subject;
  const { hotSpots, background, occasions } = map;
  const [signed, [worst], { unit }] = [signedAmount(format, map), hotSpots, occasions];
  const candidates = map.highest.map((index) => map.segments[index]);
  const finding = worst
    ? t(text.worstOf, {
        place: placeName(worst),
        excess: amount(worst.excess),
        share:
          campaign.pollutant && background.level > 0
            ? format.percent(worst.excess / background.level)
            : 'none',
        worse: worst.worseVisits,
        visits: worst.visits,
        unit,
        count: hotSpots.length,
      })
    : t(reportText.sentence, { said: mapVerdict(map, amount) });
  return {
    title: segmentsText.hotSpots,
    body: [
      write.paragraph(
        hotSpotNote(map),
        hotSpots.length > MOST_HOT_SPOTS &&
          note(reportText.firstOf, { shown: MOST_HOT_SPOTS, count: hotSpots.length }),
      ),
      write.table(hotSpots.slice(0, MOST_HOT_SPOTS), [
        {
          header: t(segmentsText.place),
          words: true,
          cell: (spot, rank) => `${rank + 1}. ${t(placeName(spot))}`,
        },
        !map.cells && {
          header: t(text.coordinates),
          cell: ({ lat, lon }) => `${lat.toFixed(4)}, ${lon.toFixed(4)}`,
        },
        { header: t(segmentsText.length), cell: ({ metres }) => format.distance(metres) },
        { header: t(segmentsText.above), unit: measured.unit, cell: ({ excess }) => signed(excess) },
        {
          header: t(segmentsText.higherOn),
          unit: t(segmentsText.ofOccasions, { unit }),
          cell: ({ worseVisits, visits }) => `${worseVisits} / ${visits}`,
        },
      ]),
      candidates.length > 0 && candidateTable(candidates, campaign),
    ],
    findings: [
      finding,
      candidates.length > 0 &&
        t(text.highest, { place: placeName(candidates[0]), excess: amount(candidates[0].excess) }),
      unit === 'lap' && t(segmentsText.fewDays, { days: map.days }),
    ],
  };
}
