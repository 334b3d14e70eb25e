import { openAsBlob } from 'node:fs';
import type { Measurements, TableName } from '../core/measurements';
import { messages } from '../core/messages';
import { Problem } from '../core/problem';
import type { Study } from '../core/study';
import { isStudyFile } from '../formats/sort-files';
import { markSimulated } from './output';
import { statOf } from './paths';

export const studyText = messages('cli.study', {
  twoStudies: {
    en: '{first} and {second} are both studies. Give one at a time.',
    ja: '{first} と {second} はどちらもスタディです。1 つずつ指定してください。',
  },
  mixed: {
    en: 'Simulated and real values never mix, and these inputs hold both.',
    ja: '模擬データと実データは混ぜられません。入力に両方が含まれています。',
  },
  lacks: {
    en: '{path}: this study has no {what, select, stations {stations} traces {traces} other {readings}}.',
    ja: '{path}: このスタディには{what, select, stations {測定局} traces {軌跡} other {測定値}}がありません。',
  },
});

const opened = new Map<string, Promise<Study>>();

/** The exported study at a path; undefined where the path holds something else. */
export async function studyAt(path: string): Promise<Study | undefined> {
  if (!(await statOf(path)).isFile()) return undefined;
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

/** The measurements of studies, each of which gives one kind of table, or both where it names none. */
export function measurementsOf(
  given: readonly { path: string; study: Study; kind?: TableName }[],
): Measurements {
  given.forEach(({ path, study, kind }, at) => {
    const first = given.slice(0, at).find((other) => other.kind === kind)?.path;
    if (first) throw new Problem(studyText.twoStudies, { first, second: path });
    if (!study.imports.some(({ files }) => files.some((file) => !kind || file[kind])))
      throw new Problem(studyText.lacks, { path, what: kind ?? '' });
  });
  const imports = given.flatMap(({ study, kind }) =>
    study.imports.map((own) => ({
      ...own,
      files: own.files.map(({ stations, traces, ...file }) => ({
        ...file,
        stations: kind === 'traces' ? undefined : stations,
        traces: kind === 'stations' ? undefined : traces,
      })),
    })),
  );
  return {
    imports,
    edits: [...new Set(given.flatMap(({ study }) => study.edits))],
    zone: given[0].study.zone,
  };
}
