import { RANKING_RUNS } from '../../flood';
import { choiceParam, flagParam, instantParam, textParam } from '../state/param-kinds';

/** The demo's simulated flood, and the moment at which it was switched on. */
export const floodOnParam = flagParam('flood');
export const floodAtParam = instantParam('floodAt');

export const FLOOD_TABS = ['now', 'satellite', 'posts'] as const;
export const floodTabParam = choiceParam('floodTab', FLOOD_TABS);

export const sceneParam = textParam('scene');
export const infraredParam = flagParam('infrared');
export const trainWaterParam = flagParam('trainWater');
export const mapWaterParam = flagParam('mapWater', true);
export const hazardMapParam = flagParam('hazardMap');

export const runParam = choiceParam('run', RANKING_RUNS);
export const trainPostsParam = flagParam('trainPosts');
export const postParam = textParam('post');
