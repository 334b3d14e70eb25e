import { zipSync } from 'fflate';
import { csvFile } from '../core/csv';
import { geoJsonFile } from '../core/geojson';
import { demoStudy } from '../demo';
import { bytesOf, plainStations, plainTraces } from '../formats';
import { readingsOf } from '../measurements';
import { streetFeature } from '../streets';

/** The demo as a zip of the files that an analyst would bring. */
export async function exampleFiles(): Promise<Blob> {
  const study = demoStudy();
  const { stations, traces } = readingsOf(study);
  const sites = stations.sites.map((site) => ({ ...site, name: site.englishName ?? site.name }));
  const files = {
    'stations.csv': csvFile(plainStations({ ...stations, sites }), true),
    'walks.csv': csvFile(plainTraces(traces), true),
    'streets.geojson': geoJsonFile(study.streets!.lines.map(streetFeature), true),
  };
  const entries = await Promise.all(
    Object.entries(files).map(async ([name, data]) => [name, await bytesOf({ name, data })]),
  );
  return new Blob([zipSync(Object.fromEntries(entries), { level: 1 }) as Uint8Array<ArrayBuffer>], {
    type: 'application/zip',
  });
}
