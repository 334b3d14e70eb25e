import { TOKYO_STATIONS } from '../../data/stations';
import { metresApart } from '../core/geo';
import type { RawFile } from '../core/measurements';
import { codeOf } from '../core/names';
import { STATION_DRIFT, type Station } from '../core/readings';

/** The stations of the files' lists, each once, as the last list has it. */
export function directoryOf(files: readonly Pick<RawFile, 'stations'>[]): Station[] {
  const listed = files.flatMap(({ stations }) => stations?.directory ?? []);
  return [...new Map(listed.map((site) => [site.id, site])).values()];
}

/** Completes a station from the last list that has its code, or else from the built-in ones. */
export function stationPlacer(
  directory: readonly Station[],
): (site: Station, kindUnsaid?: boolean) => Station {
  const placed = [...TOKYO_STATIONS, ...directory].filter(({ lat }) => !Number.isNaN(lat));
  const known = new Map(placed.map((site) => [codeOf(site.id), site]));
  return (site, kindUnsaid = false) => {
    const listed = known.get(codeOf(site.id));
    if (!listed || metresApart(listed, site) > STATION_DRIFT) return site;
    const { id, name, lat, lon } = site;
    const kind = (kindUnsaid || Number.isNaN(lat)) && site.kind === 'general' ? listed.kind : site.kind;
    const names = name === id ? {} : { name };
    return { ...listed, ...names, ...(Number.isNaN(lat) ? {} : { lat, lon }), id, kind };
  };
}
