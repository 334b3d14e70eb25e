// Where studies are kept: the browser's database and the study file. Street tiles have a cache beside them.
export {
  listStudies,
  markDeleted,
  purgeStudy,
  readStudy,
  readWholeStudy,
  StudyDeleted,
  writeStudy,
  type Snapshot,
  type StudyEntry,
} from './database';
// These two bring the zip libraries with them, so the page leaves them to its worker.
export { packStudy, unpackStudy } from './study-file';
export { keepTile, keptTile } from './tile-cache';
