import { nanoid } from 'nanoid';
import type { Measurements, RawFile } from '../../core/measurements';
import { note, type Note } from '../../core/messages';
import { someNames } from '../../core/names';
import { KEEP_FLAGGED, readingsOf, type Readings } from '../../measurements';
import { sameSurveys, surveyPositions } from '../survey/files';
import type { Batch } from '../table/batch';
import { text } from '../text';
import { assemble, type Gathering } from './assemble';
import { outcomeNotes, sameReadings } from './outcome';
import { filesOnOtherClocks, isNear } from './region';
import { takeSimulatedMark } from './simulated';

export interface Joining {
  /** What the files are added to. It is not changed. */
  into?: Measurements;
  /** Leaves `into` out, and starts afresh, when the files are of another region. */
  onlyIfNear?: boolean;
  /** Leaves out the files that are on another clock than the study, or than the first. */
  oneClock?: boolean;
  /** Flagged values stay in their columns. */
  keepFlagged?: boolean;
  /** The zone of times that name none. */
  zone?: string;
}

/** The measurements with the files as their last import, and the readings that they then give. */
export interface Imported extends Measurements, Readings {
  notes: Note[];
  /** The files are exports of simulated data. They are never added to a study, so that they cannot mix with real values. */
  simulated: boolean;
  /** Whether the measurements include those of `into`. */
  merged: boolean;
  /** The readings are just what they were without the files. */
  nothingNew: boolean;
  /** The names of the files that `oneClock` left out. */
  deferred: string[];
}

/** An import is called after the files, folders or zips that were given. */
const nameOf = (files: readonly RawFile[]): string =>
  someNames([...new Set(files.map(({ name }) => name.split('/').find(Boolean) ?? name))]);

/** Adds what was read to a study's measurements, or starts new ones. */
export async function addGathering(
  { batches: all, lists, surveys, notes, sourceOf }: Gathering,
  joining: Joining,
): Promise<Imported & { zoneOf: Map<Batch, string> }> {
  const simulated = takeSimulatedMark(all, surveys);
  if (simulated) notes.push(text.simulated);
  const held = joining.into && !simulated ? readingsOf(joining.into) : undefined;
  const deferred = joining.oneClock ? await filesOnOtherClocks(sourceOf, held?.zone) : [];
  const batches = all.filter((batch) => !deferred.includes(sourceOf.get(batch)!));
  const before =
    held && (!joining.onlyIfNear || (await isNear(batches, held, surveyPositions(surveys))))
      ? held
      : undefined;
  const into = before && { ...joining.into!, zone: before.zone };
  const id = nanoid();
  const { files, zone, zoneOf, overlap } = await assemble(
    { batches, lists, surveys, notes },
    { id, into, zone: joining.zone },
  );
  const added = { id, name: nameOf(files), time: Date.now(), files };
  const measurements = {
    imports: [...(into?.imports ?? []), added],
    edits: [...(into?.edits ?? []), ...(joining.keepFlagged ? KEEP_FLAGGED : [])],
    zone,
  };
  const after = readingsOf(measurements);
  const nothingNew = !!before && sameReadings(before, after) && sameSurveys(before.surveys, after.surveys);
  const outcome = nothingNew
    ? [text.nothingNew]
    : [...notes, ...outcomeNotes(added, { before, after, within: overlap })];
  outcome.push(...deferred.map((file) => note(text.otherClock, { file })));
  return {
    ...measurements,
    ...after,
    notes: outcome,
    simulated,
    merged: !!before,
    nothingNew,
    deferred,
    zoneOf,
  };
}
