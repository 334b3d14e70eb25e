// The simulated Tokyo study, its story and pictures, and the sketch of the city that it stands on.
export { simulateFlood } from './flood/evidence';
export { drawScene } from './lifelog/draw';
export { DEMO_STORY, RESULTS_STEP } from './story';
export { demoStudy } from './study';
export { tokyoBasemap } from './tokyo/basemap';
export { tokyoLines, tokyoStreets } from './tokyo/streets';
