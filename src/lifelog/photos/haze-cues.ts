import { sum } from 'd3';
import { blankPlane, cellMeans, type RgbImage } from '../../vision/image';
import { FRINGE, hazeMapOf, meanOver, pixelQuantiles, strip, type HazeMap } from './haze-map';
import { landmarkDepths } from './landmarks';

/** The first entries of a photo's haze measures. Apart from the first two, exposure hardly moves them. */
const CUES = [
  'highlights',
  'detail',
  'skyShare',
  'nearVeil',
  'usualVeil',
  'farVeil',
  'nearDepth',
  'usualDepth',
  'farDepth',
  'skylineContrast',
  'groundContrast',
  'skyBlue',
  'horizonBlue',
  'skyTexture',
] as const;
type HazeCues = Record<(typeof CUES)[number], number>;

const BANDS = { width: 1, height: 6 };
/** The rows below the skyline that the sky bleeds into. */
const BLUR = 3;

const logOf = (value: number): number => Math.log(value + 0.004);

function cuesOfMap(map: HazeMap): HazeCues {
  const { grey, edges, dark, skyline, light } = map;
  const ground = strip(map, [0, Infinity], 0);
  const sky = strip(map, [-Infinity, 0]);
  const horizon = strip(map, [-FRINGE, 0]);
  const beneath = strip(map, [BLUR, BLUR + FRINGE]);
  const blueness = (pixels: number[]): number =>
    logOf(meanOver(light[2], pixels)) - logOf(meanOver(light[0], pixels));
  const depth = landmarkDepths(map);
  const veil = pixelQuantiles(dark, ground);
  return {
    highlights: pixelQuantiles(grey)(0.9),
    detail: pixelQuantiles(edges)(0.99),
    skyShare: sum(skyline) / grey.values.length,
    nearVeil: logOf(veil(0.1)),
    usualVeil: logOf(veil(0.5)),
    farVeil: logOf(veil(0.9)),
    nearDepth: depth(0.25),
    usualDepth: depth(0.5),
    farDepth: depth(0.85),
    skylineContrast: logOf(meanOver(edges, beneath) / meanOver(grey, horizon)),
    groundContrast: logOf(meanOver(edges, ground) / meanOver(grey, ground)),
    skyBlue: blueness(sky),
    horizonBlue: blueness(horizon),
    skyTexture: logOf(meanOver(edges, sky) / meanOver(grey, sky)),
  };
}

/** Outdoors, height in the frame stands for distance, so a familiar view shows its haze band by band. */
function bandsOf({ grey, edges, dark, light, airlight }: HazeMap): number[] {
  const [red, green, blue] = light.map(({ values }) => values);
  const saturation = blankPlane(grey);
  for (let pixel = 0; pixel < red.length; pixel++) {
    const most = Math.max(red[pixel], green[pixel], blue[pixel]);
    saturation.values[pixel] = (most - Math.min(red[pixel], green[pixel], blue[pixel])) / (most + 0.004);
  }
  const [greys, contrasts, veils, saturations, reds, greens, blues] = [
    grey,
    edges,
    dark,
    saturation,
    ...light,
  ].map((plane) => cellMeans(plane, BANDS));
  return [...greys.keys()].flatMap((band) => [
    logOf(veils[band]),
    logOf(contrasts[band] / (greys[band] + 0.004)),
    saturations[band],
    logOf(blues[band]) - logOf(reds[band]),
    logOf(greens[band] / airlight[1]),
  ]);
}

/** The named cues and then the bands. What the picture does not show is NaN. */
export function hazeOf(picture: RgbImage): Float32Array {
  const map = hazeMapOf(picture);
  const cues = cuesOfMap(map);
  return Float32Array.from([...CUES.map((name) => cues[name]), ...bandsOf(map)]);
}

export function cuesOf(haze: Float32Array): HazeCues {
  return Object.fromEntries(CUES.map((name, i) => [name, haze[i]])) as HazeCues;
}

export type Flaw = 'dark' | 'featureless';

/** Why a frame cannot show haze, if it cannot. */
export function flawOf({ highlights, detail }: HazeCues): Flaw | undefined {
  if (highlights < 0.25) return 'dark';
  return detail < 0.015 ? 'featureless' : undefined;
}
