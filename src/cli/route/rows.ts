import { leastIndex, sort } from 'd3';
import { rounded, type Cell } from '../../core/csv';
import type { LonLat } from '../../core/geo';
import { say, type Note } from '../../core/messages';
import type { Pollutant } from '../../core/pollutants';
import type { Plan, PlanWords } from '../../routing';

/** These columns are there whatever was measured. Any other pollutant's comes at the end. */
const FIXED_DOSES = ['no2', 'pm25', 'o3', 'risk'] as const;

const doseColumn = (dose: string): string => `${dose}_dose`;

export class RouteTable {
  readonly header: string[];
  private readonly entries: { trip: number; cells: Cell[]; line?: LonLat[] }[] = [];
  private readonly others: Pollutant[];

  constructor(measured: readonly Pollutant[] = []) {
    this.others = measured.filter((pollutant) => FIXED_DOSES.every((dose) => dose !== pollutant));
    this.header = [
      'trip',
      'route',
      'metres',
      'minutes',
      ...FIXED_DOSES.map(doseColumn),
      'congested_minutes',
      'also',
      'recommended',
      'summary',
      ...this.others.map(doseColumn),
    ];
  }

  addPlan(trip: number, { suggestions, recommended }: Plan, words: PlanWords): void {
    const quickest = leastIndex(suggestions, ({ seconds }) => seconds);
    suggestions.forEach(({ roles: own, metres, seconds, doses, congestedSeconds, line }, i) => {
      // Every trip has a row called `fastest`, and so has a round trip.
      const roles = i === quickest ? [...new Set(['fastest', ...own])] : own;
      const { sentence, sureness, avoids, enters } = words.routes[i];
      const doseCell = (dose: Pollutant | 'risk'): Cell => rounded(doses[dose] ?? NaN, 3);
      const cells = [
        trip,
        roles[0],
        rounded(metres, 1),
        rounded(seconds / 60, 3),
        ...FIXED_DOSES.map(doseCell),
        rounded(congestedSeconds / 60, 2),
        roles.slice(1).join(' '),
        i === recommended,
        [sentence, sureness, ...avoids, ...enters].flatMap((said) => (said ? say(said, 'en') : [])).join(' '),
        ...this.others.map(doseCell),
      ];
      this.entries.push({ trip, cells, line });
    });
  }

  /** A trip without a route keeps its row, with no figures and the reason as its summary. */
  addFailure(trip: number, reason: Note): void {
    const cells: Record<string, Cell> = { trip, route: 'fastest', summary: say(reason, 'en') };
    this.entries.push({ trip, cells: this.header.map((column) => cells[column]) });
  }

  inOrder(): { rows: Cell[][]; lines: (LonLat[] | undefined)[] } {
    const entries = sort(this.entries, ({ trip }) => trip);
    return { rows: entries.map(({ cells }) => cells), lines: entries.map(({ line }) => line) };
  }
}
