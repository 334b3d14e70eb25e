import { AQI_SCALES } from '../../core/aqi';
import { AIR_MEASURES } from '../../core/measures';
import { choiceParam, instantParam, lineParam, numbersParam, positionParam, textParam } from './param-kinds';
import { setParam, type Param } from './params';

export const VIEWS = [
  'explore',
  'predict',
  'route',
  'analyse',
  'lifelog',
  'flood',
  'data',
  'present',
] as const;
export type ViewName = (typeof VIEWS)[number];

export const DEMO_ID = 'demo';
export const LIVE_ID = 'live';

// What the views share. Each view declares its own params beside its code.
export const viewParam = choiceParam('view', VIEWS);
export const measureParam = choiceParam('measure', AIR_MEASURES);
export const aqiScaleParam = choiceParam('scale', AQI_SCALES);
export const timeParam = instantParam('time');
export const studyParam: Param<string> = {
  ...textParam('study'),
  read: (id) => id ?? DEMO_ID,
  write: (id) => (id === DEMO_ID ? undefined : id),
};

/** The ends of a trip, and the names of those that were picked by name. */
export const endParams = { from: positionParam('from'), to: positionParam('to') };
export const nameParams = { from: textParam('from-name'), to: textParam('to-name') };

/** The points that a trip passes, with a name to a line. */
export const viaParam = lineParam('via', 1);
export const viaNamesParam = textParam('via-names');

/** The user's own line, in place of a trip. */
export const courseParam = lineParam('course');
export const courseNameParam = textParam('course-name');

/** What a link says of its sender's route. It holds until the recipient changes the trip. */
export const SENT = {
  /** The kind of street source that it was planned on. */
  streets: textParam('on'),
  line: lineParam('line'),
  /** What was left out for showing a saved place: `from`, `to`, `via` or `course`. */
  withheld: textParam('withheld'),
};

/** Latitude, longitude and zoom, once the user has moved the map. Until then the view frames its result. */
export const cameraParam = numbersParam('map', 3);

/** The id of the story's step that is being presented. */
export const stepParam = textParam('step');

export function openView(view: ViewName): void {
  setParam(cameraParam, undefined);
  setParam(viewParam, view);
}
