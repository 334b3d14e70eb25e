import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { timed, type Benchmark, type BenchRow } from '../row';

const timeOf = async (program: string, args: string[]): Promise<number> =>
  (await timed(() => execFileSync(program, args, { stdio: 'ignore' })))[0];

/** Whole commands on the first fold of each case, from the start of the process. Needs a built command line. */
const benchmark: Benchmark = async ({ data, python }) => {
  if (!data || !python) return [];
  const masks = mkdtempSync(join(tmpdir(), 'kazemichi-masks-'));
  const at = (path: string): string => join(data, 'cases', path);
  const tables = (folder: string, ending = '.csv'): string[] => [
    '--at',
    at(`${folder}/fold0/queries${ending}`),
    '--train',
    at(`${folder}/fold0/train${ending}`),
  ];
  const osaka = ['--stations', at('predict/osaka/fold0/stations.csv')];
  const tokyo = [
    '--streets',
    join(data, 'samples/streets/tokyo-tiles'),
    '--stations',
    at('route/tokyo/made-up-stations.csv'),
  ];

  const laps = ['--traces', join(data, 'samples/instruments/retigo-laps.csv')];
  const oakland = [
    '--traces',
    at('segments/west-oakland/fold0/traces.csv.gz'),
    '--streets',
    at('segments/west-oakland/tiles'),
  ];

  const withPeer = {
    'photo-aqi': ['--photos', at('photo-aqi/milan/photos'), ...tables('photo-aqi/milan')],
    events: ['--photos', at('events/wearable-day/fold0/photos')],
    stays: ['--trace', at('stays/phone-week/fold0/trace.csv')],
    activities: tables('activities/diaries'),
    'flood-rank (text)': tables('flood-rank/dirsm-metadata', '.json'),
    'flood-rank (photos)': [
      '--photos',
      at('flood-rank/road-photos/photos'),
      ...tables('flood-rank/road-photos', '.json'),
    ],
    'flood-map (untrained)': ['--out', masks, '--at', at('flood-map/four-band/fold0/queries')],
    'flood-map (trained)': ['--out', masks, ...tables('flood-map/four-band', '')],
  };
  const alone = {
    'convert (AEROS zip)': ['202504_27.zip', 'nies-station-master-2021.csv'].map((name) =>
      join(data, 'samples/aeros', name),
    ),
    'predict (Osaka)': [...osaka, '--at', at('predict/osaka/fold0/queries.csv')],
    'evaluate (Osaka)': osaka,
    'route (100 trips)': [...tokyo, '--at', at('route/tokyo/fold0/queries.csv')],
    calibrate: [
      '--traces',
      at('calibrate/epa/fold0/traces.csv.gz'),
      '--reference',
      at('calibrate/epa/fold0/reference.csv'),
    ],
    'predict (Dublin survey)': [
      '--survey',
      at('street/dublin/fold0/survey.csv'),
      '--streets',
      at('street/dublin/streets.geojson'),
      '--at',
      at('street/dublin/fold0/queries.csv'),
    ],
    'predict (Brussels survey)': [
      '--survey',
      at('street/brussels/fold0/survey.csv'),
      '--streets',
      at('street/brussels/tiles'),
      '--at',
      at('street/brussels/fold0/queries.csv'),
    ],
    'predict (gaps)': [
      '--traces',
      at('gaps/west-oakland/fold0/traces.csv.gz'),
      '--as-sensor',
      '--at',
      at('gaps/west-oakland/fold0/queries.csv'),
    ],
    'segments (laps)': laps,
    'segments (West Oakland)': oakland,
    'analyse (report of laps)': [...laps, '--report', 'html'],
    'analyse (report of West Oakland)': [...oakland, '--report', 'html'],
  };

  const rows: BenchRow[] = [];
  for (const [name, options] of Object.entries({ ...alone, ...withPeer })) {
    const args = [name.split(' ')[0], ...options];
    rows.push({
      name: `kazemichi ${name}`,
      ours_ms: await timeOf(process.execPath, ['dist/cli/kazemichi.js', ...args]),
      peer: name in withPeer ? 'Python (pandas, SciPy, scikit-learn, LightGBM)' : null,
      peer_ms:
        name in withPeer ? await timeOf(python, [join(data, 'peers/other_references.py'), ...args]) : null,
    });
  }
  rmSync(masks, { recursive: true });
  return rows;
};

export default benchmark;
