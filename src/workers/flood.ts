import type { Scene } from '../core/flood';
import { centreOf, type Position } from '../core/geo';
import { noProgress, type Progress } from '../core/progress';
import type { Sighting } from '../flood/fusion/evidence';
import { joinEvidence } from '../flood/fusion/join';
import { boundsOfGrid, isPlaced } from '../flood/grid/projection';
import { pictureOfMask, pictureOfScene } from '../flood/water/picture';
import { areasAsFile, maskAsGeoTiff } from '../formats/flood/export';
import { readFloodFiles, type NamedBlob } from '../formats/flood/import';
import { surveyed } from './flood/masks';
import { rank } from './flood/posts';
import { mapScene, mapScenes, type WaterInputs } from './flood/water';
import { serve } from './serve';

type SceneInputs = WaterInputs & { scene: Scene };

const jobs = {
  simulate: async (_input: object) => (await import('./flood/simulate')).simulateFlood(),

  /** Also gives the zone of the first thing with a position, for a new study. */
  async read({ files, zone }: { files: NamedBlob[]; zone: string }, progress: Progress) {
    const { default: zoneAt } = await import('@photostructure/tz-lookup');
    const zoneOf = (place?: Partial<Position>): string =>
      place?.lat === undefined || place.lon === undefined ? zone : zoneAt(place.lat, place.lon);
    const read = await readFloodFiles(files, zoneOf, progress);
    const grid = read.scenes.map((scene) => scene.grid).find(isPlaced);
    return { ...read, zone: zoneOf(grid ? centreOf(boundsOfGrid(grid)) : read.posts.find(({ lat }) => lat)) };
  },

  rank,
  water: mapScenes,

  join: async ({ sightings, ...inputs }: WaterInputs & { sightings: Sighting[] }) =>
    joinEvidence((await mapScenes(inputs, noProgress)).areas, sightings),

  async picture({ scene, infrared }: { scene: Scene; infrared: boolean }, progress: Progress) {
    const pixels = (await surveyed(scene, progress)).scene;
    return { image: pictureOfScene(pixels, infrared), scaling: pixels.scaling };
  },

  maskPicture: async ({ scene, colours, ...inputs }: SceneInputs & { colours: Record<number, number[]> }) =>
    pictureOfMask((await mapScene(scene, inputs)).mask, scene.grid, colours),

  async export({
    scene,
    format,
    simulated,
    ...inputs
  }: SceneInputs & { format: 'tif' | 'geojson'; simulated: boolean }) {
    const { mask, areas, separated } = await mapScene(scene, inputs);
    const provenance = { separated, simulated };
    return format === 'tif' ? maskAsGeoTiff(scene, mask, provenance) : areasAsFile(scene, areas, provenance);
  },
};

export type FloodJobs = typeof jobs;

serve(jobs);
