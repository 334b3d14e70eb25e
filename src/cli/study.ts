import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Edit, Measurements, TableName } from '../core/measurements';
import { messages } from '../core/messages';
import { Problem } from '../core/problem';
import type { Study } from '../core/study';
import { isStudyFile } from '../formats';
import { filesInUse } from '../measurements';
import { markSimulated } from './output';

export const studyText = messages('cli.study', {
  twoStudies: {
    en: '{first} and {second} are both studies. Give one at a time.',
    ja: '{first} と {second} はどちらもスタディです。1 つずつ指定してください。',
  },
  mixed: {
    en: 'Simulated and real values never mix, and these inputs hold both.',
    ja: '模擬データと実データは混ぜられません。入力に両方が含まれています。',
  },
  lacks: { en: '{path}: this study has no {what}.', ja: '{path}: このスタディには{what}がありません。' },
  sketch: {
    en: '{path}: the streets of this study are a sketch of central Tokyo.',
    ja: '{path}: このスタディの道路は東京都心の略図です。',
  },
});

const PARTS = messages('cli.study.part', {
  readings: { en: 'readings', ja: '測定値' },
  stations: { en: 'stations', ja: '測定局' },
  traces: { en: 'traces', ja: '軌跡' },
  survey: { en: 'survey', ja: '調査' },
  streets: { en: 'streets', ja: '道路' },
  photos: { en: 'photos', ja: '写真' },
  stays: { en: 'stays', ja: '滞在' },
  corrections: { en: 'corrected stays', ja: '修正した滞在' },
  posts: { en: 'posts', ja: '投稿' },
  scenes: { en: 'satellite scenes', ja: '衛星画像' },
});

export const lacking = (path: string, what: keyof typeof PARTS): Problem =>
  new Problem(studyText.lacks, { path, what: PARTS[what] });

/** What an option can ask of a study. */
export type InputKind = TableName | 'survey';

export const hasRows = (study: Study, kind: InputKind): boolean =>
  filesInUse(study).some((file) => (kind === 'survey' ? file.survey : file[kind]?.time.length));

const opened = new Map<string, Promise<Study>>();

/** The exported study at a path; undefined where the path holds something else. */
export async function studyAt(path: string): Promise<Study | undefined> {
  // The caller knows best what to say of a path that is not there.
  if (!(await stat(path).catch(() => undefined))?.isFile()) return undefined;
  const data = await openAsBlob(path);
  if (!(await isStudyFile({ name: path, data }))) return undefined;
  // Several options may name one study.
  if (!opened.has(path))
    opened.set(
      path,
      import('../storage').then(({ unpackStudy }) => unpackStudy(data)),
    );
  const study = await opened.get(path)!;
  if (study.origin === 'simulated') markSimulated();
  return study;
}

/** A study's cleaning of one kind of table must not reach tables of that kind from elsewhere. */
function concerns(edit: Edit, kind?: InputKind): boolean {
  if (edit.kind === 'zone' || edit.kind === 'keep' || (edit.kind === 'remove' && edit.what === 'import'))
    return true;
  if (edit.kind === 'remove' && edit.what === 'survey') return true;
  if (kind === 'survey') return false;
  const ofStations =
    edit.kind === 'exclude' ? edit.table === 'stations' : edit.kind === 'remove' && edit.what === 'station';
  return !kind || ofStations === (kind === 'stations');
}

/** The measurements of studies, each of which gives one kind of table, or both where it names none. */
export function joinedMeasurements(
  given: readonly { path: string; study: Study; kind?: InputKind }[],
): Measurements {
  given.forEach(({ path, study, kind }, at) => {
    const first = given.slice(0, at).find((other) => other.kind === kind)?.path;
    if (first) throw new Problem(studyText.twoStudies, { first, second: path });
    if (!hasRows(study, kind ?? 'stations') && !hasRows(study, kind ?? 'traces'))
      throw lacking(path, kind ?? 'readings');
  });
  const imports = given.flatMap(({ study, kind }) =>
    study.imports.map((own) => ({
      ...own,
      files: own.files.map(({ stations, traces, survey, ...file }) => ({
        ...file,
        stations: !kind || kind === 'stations' ? stations : undefined,
        traces: !kind || kind === 'traces' ? traces : undefined,
        survey: !kind || kind === 'survey' ? survey : undefined,
      })),
    })),
  );
  return {
    imports,
    edits: [
      ...new Set(given.flatMap(({ study, kind }) => study.edits.filter((edit) => concerns(edit, kind)))),
    ],
    zone: given[0].study.zone,
  };
}
