import { metresBetween } from '../../core/geo';
import { PLACE_LABEL } from '../../core/lifelog';
import { MINUTE } from '../../core/time';
import type { Fix } from './tracks';

/** Google spells a place in degrees times 10⁷, or as a text such as "geo:35.6,139.7" or "35.6°, 139.7°". */
type Place =
  | string
  | Partial<
      Record<'latitudeE7' | 'longitudeE7' | 'latE7' | 'lngE7', number> &
        Record<'latLng' | 'LatLng' | 'point', string>
    >;

interface Timed {
  timestamp?: string;
  timestampMs?: string;
  time?: string;
  accuracy?: number;
  accuracyMeters?: number;
  durationMinutesOffsetFromStartTime?: string;
}

type Point = Exclude<Place, string> & Timed;
type Duration = Partial<Record<`${'start' | 'end'}Timestamp${'' | 'Ms'}`, string>>;

/** An entry of the export that a phone makes, on Android or iOS. */
interface Segment {
  startTime?: string;
  endTime?: string;
  timelinePath?: Point[];
  visit?: {
    hierarchyLevel?: number | string;
    topCandidate?: { placeLocation?: Place; semanticType?: string };
  };
  activity?: { start?: Place; end?: Place };
}

/** An entry of Takeout's Semantic Location History. */
interface HistoryEntry {
  placeVisit?: { location?: Exclude<Place, string> & { semanticType?: string }; duration?: Duration };
  activitySegment?: {
    startLocation?: Place;
    endLocation?: Place;
    duration?: Duration;
    waypointPath?: { waypoints?: Place[] };
    simplifiedRawPath?: { points?: Point[] };
  };
}

interface Export {
  locations?: Point[];
  semanticSegments?: Segment[];
  rawSignals?: { position?: Point }[];
  timelineObjects?: HistoryEntry[];
  userLocationProfile?: { frequentPlaces?: { placeLocation?: Place; label?: string }[] };
}

/** Some exports write a negative coordinate as an unsigned 32-bit number. */
const degrees = (e7: number): number => (e7 | 0) / 1e7;

function fixAt(place: Place | undefined, time?: string | number, accuracy?: number): Fix[] {
  if (!place || !time) return [];
  const spelled = typeof place === 'string' ? place : (place.latLng ?? place.LatLng ?? place.point);
  const counted =
    typeof place === 'string' ? [] : [place.latitudeE7 ?? place.latE7, place.longitudeE7 ?? place.lngE7];
  const [lat, lon] =
    spelled?.match(/-?\d+(?:\.\d+)?/g) ?? counted.flatMap((e7) => (Number(e7) ? degrees(Number(e7)) : []));
  return lon === undefined ? [] : [{ time, lat, lon, accuracy }];
}

/** Each export spells these its own way: HOME, INFERRED_HOME, TYPE_HOME or "Inferred Home". */
function labelled(fixes: Fix[], type = ''): Fix[] {
  const label = /home|work/i.exec(type)?.[0].toLowerCase();
  return label ? fixes.map((fix) => ({ ...fix, [PLACE_LABEL]: label })) : fixes;
}

const PROFILE_METRES = 50;

/** The profile gives home and work without a time, so the fixes that lie there carry its word. */
function withProfile(fixes: Fix[], profile: Export['userLocationProfile']): Fix[] {
  const places = (profile?.frequentPlaces ?? []).flatMap(({ placeLocation, label }) =>
    labelled(fixAt(placeLocation, 'any'), label).filter((place) => place[PLACE_LABEL]),
  );
  return fixes.map((fix) => {
    const place = places.find(
      ({ lat, lon }) =>
        metresBetween(Number(lat), Number(lon), Number(fix.lat), Number(fix.lon)) <= PROFILE_METRES,
    );
    return place ? { [PLACE_LABEL]: place[PLACE_LABEL], ...fix } : fix;
  });
}

function pointFix(point?: Point): Fix[] {
  return fixAt(
    point,
    point?.timestamp ?? point?.timestampMs ?? point?.time,
    point?.accuracy ?? point?.accuracyMeters,
  );
}

function segmentFixes({ startTime = '', endTime, timelinePath = [], visit, activity }: Segment): Fix[] {
  // A visit at a deeper level is a shop inside the mall that the level above already gives.
  const place = Number(visit?.hierarchyLevel) > 0 ? undefined : visit?.topCandidate?.placeLocation;
  const path = timelinePath.flatMap((point) => {
    const minutes = point.durationMinutesOffsetFromStartTime;
    return minutes === undefined
      ? pointFix(point)
      : fixAt(point, Date.parse(startTime) + Number(minutes) * MINUTE);
  });
  const fixes = [
    ...fixAt(place ?? activity?.start, startTime),
    ...path,
    ...fixAt(place ?? activity?.end, endTime),
  ];
  return labelled(fixes, place && visit?.topCandidate?.semanticType);
}

function historyFixes({ placeVisit: visit, activitySegment: move }: HistoryEntry): Fix[] {
  const duration = (visit ?? move)?.duration ?? {};
  const waypoints = move?.waypointPath?.waypoints ?? [];
  // Only the ends of a path of waypoints have a time.
  const firstOf = (places: (Place | undefined)[], time?: string): Fix[] =>
    places.flatMap((place) => fixAt(place, time)).slice(0, 1);
  const fixes = [
    ...firstOf(
      [visit?.location, move?.startLocation, waypoints[0]],
      duration.startTimestamp ?? duration.startTimestampMs,
    ),
    ...(move?.simplifiedRawPath?.points ?? []).flatMap(pointFix),
    ...firstOf(
      [visit?.location, move?.endLocation, waypoints.at(-1)],
      duration.endTimestamp ?? duration.endTimestampMs,
    ),
  ];
  return labelled(fixes, visit?.location?.semanticType);
}

/** The fixes of any of Google Timeline's four exports; undefined for other JSON. A visit gives one at each end. */
export function timelineFixes(json: unknown): Fix[] | undefined {
  if (Array.isArray(json)) {
    const isSegment = (entry?: Segment): unknown =>
      entry?.startTime && (entry.visit ?? entry.activity ?? entry.timelinePath);
    return json.some(isSegment) ? json.flatMap(segmentFixes) : undefined;
  }
  const { locations, semanticSegments, rawSignals, timelineObjects, userLocationProfile } = json as Export;
  if (timelineObjects) return timelineObjects.flatMap(historyFixes);
  if (locations?.some?.((point) => point.latitudeE7 !== undefined)) return locations.flatMap(pointFix);
  if (!semanticSegments && !rawSignals) return undefined;
  const signals = (rawSignals ?? []).flatMap(({ position }) => pointFix(position));
  return withProfile([...(semanticSegments ?? []).flatMap(segmentFixes), ...signals], userLocationProfile);
}
