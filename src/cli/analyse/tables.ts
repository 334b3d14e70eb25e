import {
  againstStationTable,
  calendarTable,
  cycleTable,
  groupPeriodsTable,
  groupRankingTable,
  polarTable,
  summaryTable,
  timeAboveTable,
  timeSeriesTable,
  trendTable,
  windRoseTable,
  type Analyst,
  type Cycle,
  type Question,
} from '../../analysis';
import type { CsvTable } from '../../core/csv';
import type { FeatureTable } from '../../core/feature-table';
import type { Language } from '../../core/messages';
import { Problem } from '../../core/problem';
import { isPollutant } from '../../core/pollutants';
import {
  certaintyTable,
  excessPartOf,
  hotSpotNote,
  hotSpotTable,
  segmentsText,
  segmentTable,
  streetTable,
  type SegmentMap,
} from '../../segments';
import type { StreetGraph } from '../../streets';
import { printNotes, printProgress } from '../output';

interface Asked extends Question {
  graph?: StreetGraph;
  language: Language;
}

interface Table {
  /** For the help. */
  holds: string;
  /** What it needs, said when it comes out empty. */
  needs?: string;
  /** Whether it is of the traces along streets. */
  mapped?: true;
  of: (analyst: Analyst, asked: Asked) => CsvTable | FeatureTable;
}

const cycle = (name: Cycle, by: string): Table => ({
  holds: `the mean and its 95% interval by ${by}`,
  of: (analyst, asked) => cycleTable(name, analyst.timeVariation(asked)[name]),
});

const ofMap = (
  holds: string,
  tableOf: (map: SegmentMap, column: string, language: Language) => CsvTable | FeatureTable,
  needs?: string,
): Table => ({
  holds,
  needs,
  mapped: true,
  of(analyst, asked) {
    const map = analyst.streetMap(asked, printProgress);
    printProgress(1);
    if (!map.segments.length) throw new Problem(segmentsText.nothingPlaced);
    const { column } = asked.choice;
    return tableOf(map, excessPartOf(column)?.pollutant ?? column, asked.language);
  },
});

/** Each has the name of its chart's exported files. */
export const TABLES: Record<string, Table> = {
  summary: {
    holds: 'the mean, median, 95th percentile and peak',
    of: (analyst, asked) => summaryTable(analyst.summary(asked)),
  },
  segments: ofMap('each street segment, or square', (map, column, language) =>
    segmentTable({ [column]: map }, language),
  ),
  streets: ofMap(
    'the named streets, from the highest',
    streetTable,
    'named streets under the traces: give --streets',
  ),
  'hot-spots': ofMap('stretches that read high again and again', (map, column, language) => {
    printNotes([hotSpotNote(map)]);
    return hotSpotTable(map, column, language);
  }),
  certainty: ofMap(
    "how the street map's intervals narrow with passes",
    certaintyTable,
    'places that were passed more than once',
  ),
  'over-time': {
    holds: 'the mean in steps of 10 seconds to a day',
    of: (analyst, asked) => timeSeriesTable(analyst.timeSeries(asked), asked.zone),
  },
  calendar: { holds: 'the mean of each day', of: (analyst, asked) => calendarTable(analyst.calendar(asked)) },
  trend: {
    holds: 'monthly means and their Theil-Sen slope',
    of: (analyst, asked) => trendTable(analyst.trend(asked)),
  },
  'day-by-day': {
    holds: 'each route or station by day, week or month',
    of: (analyst, asked) => groupPeriodsTable(analyst.groupPeriods(asked)),
  },
  ranking: {
    holds: 'the routes or stations by their mean',
    of: (analyst, asked) => groupRankingTable(analyst.groupRanking(asked)),
  },
  'time-above': {
    holds: 'the time above the health levels',
    needs: 'a pollutant that has a health level',
    of(analyst, asked) {
      const pollutant = asked.choice.column;
      return timeAboveTable(isPollutant(pollutant) ? analyst.timeAbove({ ...asked, pollutant }) : []);
    },
  },
  'daily-cycle': cycle('hour', 'hour of the day'),
  'weekly-cycle': cycle('weekHour', 'hour of the week'),
  'by-weekday': cycle('weekday', 'weekday'),
  'by-month': cycle('month', 'month'),
  'polar-plot': {
    holds: 'the smoothed mean by wind speed and direction',
    needs: 'at least 24 hours with wind speed and direction, measured with the readings or within 30 km',
    of: (analyst, asked) => polarTable(analyst.polarPlot(asked)),
  },
  'pollution-rose': {
    holds: 'the mean by 16 wind directions',
    needs: 'wind direction, measured with the readings or within 30 km',
    of: (analyst, asked) => windRoseTable(analyst.windRose(asked)),
  },
  'against-station': {
    holds: 'each trace beside its nearest station, by hour',
    needs: 'traces, and a station within 30 km that measured the same at the same time',
    of: (analyst, asked) => againstStationTable(analyst.againstStation(asked), asked.zone),
  },
};
