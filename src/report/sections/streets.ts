import { extent, scaleLinear } from 'd3';
import { messages, note } from '../../core/messages';
import { certaintyFigure } from '../../figures/certainty';
import { signedAmount } from '../../figures/street-map';
import { streetPicture } from '../../figures/street-picture';
import { checkNote, FEWEST_VISITS, mapNotes, segmentsText, type RankedStreet } from '../../segments';
import { MOST_HOT_SPOTS, type Campaign, type Mapped, type Section } from '../campaign';
import { html, type Content } from '../markup';
import { reportText } from '../text';
import { hotSpotSection } from './hot-spots';

const text = messages('report.streets', {
  sketch: { en: 'The streets are a sketch', ja: '道路は略図です' },
  tiles: {
    en: '© OpenMapTiles © OpenStreetMap contributors',
    ja: '© OpenMapTiles © OpenStreetMap contributors',
  },
  file: { en: '© OpenStreetMap contributors', ja: '© OpenStreetMap contributors' },
  range: {
    en: 'Among {count} well measured streets, the excess over the background runs from {least} on {cleanest} to {most} on {dirtiest}.{apart, select, true {} other { Their intervals overlap, so even that order is uncertain.}}',
    ja: '十分に測定した {count} 本の道路では、バックグラウンドからの上乗せは {least}（{cleanest}）から {most}（{dirtiest}）までです。{apart, select, true {} other {ただし区間が重なるため、この順位も確かではありません。}}',
  },
  noStreets: {
    en: 'There was no street map under these traces, so places are given by their coordinates and no streets are ranked.',
    ja: 'この範囲の道路データがないため、場所は座標で示し、道路別の順位は付けていません。',
  },
  thinStreets: {
    en: '{count, plural, one {One more street was} other {# more streets were}} passed on fewer than {fewest} {unit, select, day {days} other {laps}}, too few to rank.',
    ja: 'ほかの {count} 本は通過が {fewest} {unit, select, day {日} other {周}}未満のため、順位を付けていません。',
  },
  howSure: { en: 'How sure the map is', ja: '地図の確からしさ' },
});

const [MOST_STREETS, MOST_NEEDED] = [30, 5];

function mapSection({ map, asked, subject, measured, write, amount }: Mapped): Section {
  const { t } = subject;
  const credit = asked.graph && asked.streetsFrom ? ` · ${t(text[asked.streetsFrom])}` : '';
  return {
    title: segmentsText.streetMap,
    body: [
      write.paragraph(...mapNotes(map, amount), map.cells && text.noStreets),
      write.figure(
        streetPicture(
          { ...map, hotSpots: map.hotSpots.slice(0, MOST_HOT_SPOTS) },
          asked.graph,
          measured,
          subject,
        ),
        'full',
        write.source + credit,
      ),
    ],
    methods: [segmentsText.method],
  };
}

/** Draws each street's estimate and interval on one scale. */
function intervalBars(streets: RankedStreet[]): (street: RankedStreet) => Content {
  const scale = scaleLinear(
    extent([0, ...streets.flatMap(({ low, excess, high }) => [low, excess, high])]) as number[],
    [4, 126],
  );
  const x = (value: number): string => scale(value).toFixed(1);
  return ({ low, excess, high }) =>
    html`<svg class="interval" aria-hidden="true">
      <path d="M${x(0)} -5v24" stroke="#8f8c84" />
      ${!Number.isNaN(low) && html`<path d="M${x(low)} 7H${x(high)}" stroke="currentColor" stroke-width="2" />`}
      <circle cx="${x(excess)}" cy="7" r="3.5" fill="currentColor" />
    </svg>`;
}

function rankingSection({
  map,
  subject: { t, format },
  measured: { unit },
  write,
}: Mapped): Section | undefined {
  if (!map.streets.length) return undefined;
  const ranked = map.streets.filter(({ thin }) => !thin);
  const [shown, thin] = [ranked.slice(0, MOST_STREETS), map.streets.length - ranked.length];
  const signed = signedAmount(format, map);
  const [dirtiest, cleanest] = [ranked[0], ranked.at(-1)!];
  const [most, least] = [dirtiest, cleanest].map(
    (street) => street && `${signed(street.excess)}\u00A0${unit}`.trim(),
  );
  const nameOf = ({ name }: RankedStreet): string => t(name);
  return {
    title: segmentsText.ranking,
    body: [
      write.paragraph(
        shown.length > 0 && segmentsText.rankingIs,
        ranked.length > shown.length &&
          note(reportText.firstOf, { shown: shown.length, count: ranked.length }),
        thin > 0 && note(text.thinStreets, { count: thin, fewest: FEWEST_VISITS, unit: map.occasions.unit }),
      ),
      write.table(shown, [
        {
          header: t(segmentsText.street),
          words: true,
          cell: (street, rank) => `${rank + 1}. ${nameOf(street)}`,
        },
        { header: t(segmentsText.length), cell: ({ metres }) => format.distance(metres) },
        { header: t(segmentsText.passes), cell: ({ passes }) => format.number(passes) },
        { header: t(segmentsText.typical), unit, cell: ({ value }) => format.amount(value, dirtiest.value) },
        { header: t(segmentsText.excess), unit, cell: ({ excess }) => signed(excess) },
        {
          header: t(segmentsText.interval),
          unit,
          cell: ({ low, high }) => t(segmentsText.between, { low: signed(low), high: signed(high) }),
        },
        { header: '', cell: intervalBars(shown) },
      ]),
    ],
    findings: [
      ranked.length > 1 &&
        t(text.range, {
          count: ranked.length,
          least,
          most,
          cleanest: nameOf(cleanest),
          dirtiest: nameOf(dirtiest),
          apart: `${dirtiest.low > cleanest.high}`,
        }),
    ],
  };
}

function certaintySection({ map, subject, measured, write }: Mapped): Section | undefined {
  const { t, format } = subject;
  const figure = certaintyFigure(map, measured, subject);
  if (!figure) return undefined;
  return {
    title: text.howSure,
    body: [
      write.paragraph(checkNote(map)),
      write.figure(figure),
      map.needed.length > 0 && [
        html`<h3>${t(segmentsText.needed)}</h3>`,
        write.paragraph(segmentsText.neededAre),
      ],
      write.table(map.needed.slice(0, MOST_NEEDED), [
        { header: t(segmentsText.street), words: true, cell: ({ name }) => t(name) },
        { header: t(segmentsText.length), cell: ({ metres }) => format.distance(metres) },
        { header: t(segmentsText.passes), cell: ({ passes }) => format.number(passes) },
        { header: t(segmentsText.gain), cell: ({ gain }) => format.percent(gain, 1) },
      ]),
    ],
  };
}

export function streetSections({ map, ...campaign }: Campaign): (Section | undefined)[] {
  return map
    ? [mapSection, hotSpotSection, rankingSection, certaintySection].map((section) =>
        section({ ...campaign, map }),
      )
    : [];
}
