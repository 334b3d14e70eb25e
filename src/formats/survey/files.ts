import type { Position } from '../../core/geo';
import type { RawFile } from '../../core/measurements';
import type { SurveyTable } from '../../core/survey';
import { stemOf } from '../source';
import type { SurveyRead } from './read';

const same = (ours?: ArrayLike<number>, theirs?: ArrayLike<number>): boolean =>
  ours?.length === theirs?.length &&
  Array.from(ours ?? []).every((value, at) => Object.is(value, theirs![at]));

const samePlaces = (ours: SurveyTable, theirs: SurveyTable): boolean =>
  same(ours.lat, theirs.lat) && same(ours.lon, theirs.lon);

function sameSurvey(ours: SurveyTable, theirs: SurveyTable): boolean {
  const pollutants = Object.keys({ ...ours.values, ...theirs.values }) as (keyof SurveyTable['values'])[];
  return samePlaces(ours, theirs) && pollutants.every((name) => same(ours.values[name], theirs.values[name]));
}

export const sameSurveys = (ours: readonly SurveyTable[], theirs: readonly SurveyTable[]): boolean =>
  ours.length === theirs.length && ours.every((own) => theirs.some((other) => sameSurvey(own, other)));

/** One position of each, which says what region it is of. */
export const surveyPositions = (read: readonly SurveyRead[]): Position[] =>
  read.map(({ survey: { lat, lon } }) => ({ lat: lat[0], lon: lon[0] }));

/** A survey replaces a copy of itself, or the same places under the same name, as when its unit is corrected. */
export function surveyFiles(
  read: readonly SurveyRead[],
  everHeld: readonly RawFile[],
): Omit<RawFile, 'id'>[] {
  return read
    .filter(({ survey }, at) => read.findIndex((other) => sameSurvey(other.survey, survey)) === at)
    .map(({ file: name, survey }) => {
      const earlier = everHeld.filter(
        (other) =>
          other.survey &&
          (stemOf(other.name) === stemOf(name) ? samePlaces : sameSurvey)(survey, other.survey),
      );
      return { name, survey, ...(earlier.length && { replaces: earlier.map(({ id }) => id) }) };
    });
}
