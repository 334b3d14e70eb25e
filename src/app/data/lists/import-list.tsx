import { sum } from 'd3';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Import } from '../../../core/measurements';
import { note } from '../../../core/messages';
import { surveyRows } from '../../../core/survey';
import { FILE_LIMITS } from '../../../formats';
import { directoryOf, filesInUse } from '../../../measurements';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { BUILT_IN_STUDIES } from '../../studies/built-in';
import { studyName } from '../../studies/text';
import { Badge, Disclosure } from '../../ui/content';
import { useFormat } from '../../ui/format';
import { record, undo } from '../changes/record';
import { FilePicker } from '../import/file-picker';
import { importText } from '../import/text';
import { dataText } from '../text';
import { LinkedPages } from './pages';
import { ListRow, RowButton } from './row';
import { listText as text } from './text';

function ImportRow({ imported: { id, name, time, files } }: { imported: Import }): ReactNode {
  const [t, format, study] = [useText(), useFormat(), useStudy()];
  const undoings = study.edits.filter(
    (edit) => edit.kind === 'remove' && edit.what === 'import' && edit.ids.includes(id),
  );
  const builtIn = !!BUILT_IN_STUDIES[study.id];
  const inUse = new Set(filesInUse(study));
  const used = files.filter((file) => inUse.has(file)).length;
  const distinct = (things: { id: string }[]): number => new Set(things.map((thing) => thing.id)).size;
  const counts = [
    [dataText.traceCount, distinct(files.flatMap(({ traces }) => traces?.traces ?? []))],
    [dataText.stationCount, distinct(files.flatMap(({ stations }) => stations?.sites ?? []))],
    [dataText.surveyCount, sum(files, ({ survey }) => survey && surveyRows(survey))],
    [text.listed, directoryOf(files).length],
    [
      dataText.rowCount,
      sum(files, ({ stations, traces }) => (stations?.time.length ?? 0) + (traces?.time.length ?? 0)),
    ],
  ] as const;
  const state = undoings.length ? text.undone : used ? text.partlyReplaced : text.replaced;
  return (
    <ListRow
      title={builtIn ? t(studyName(study)) : name}
      faded={!used}
      details={[
        time !== undefined && format.dateTime(time),
        files.length > 1 && t(note(text.files, { count: files.length })),
        ...counts.map(([what, count]) => count > 0 && t(note(what, { count }))),
      ]}
      badges={used < files.length && <Badge>{t(state)}</Badge>}
    >
      {undoings.length > 0 && (
        <RowButton action={t(dataText.putBack)} name={name} onClick={() => undo(undoings)} />
      )}
      {used > 0 && !builtIn && (
        <RowButton
          icon={Undo2}
          action={t(text.undoImport)}
          name={name}
          onClick={() => record({ kind: 'remove', what: 'import', ids: [id] })}
        />
      )}
    </ListRow>
  );
}

const ABOUT_FILES = [
  importText.aboutTables,
  importText.aboutTracks,
  importText.aboutOthers,
  note(importText.aboutLimits, FILE_LIMITS),
];

/** The way to add files, and what has been added. */
export function ImportList(): ReactNode {
  const [t, { imports, origin }] = [useText(), useStudy()];
  return (
    <>
      <FilePicker />
      <p className="soft">{t(origin === 'own' ? dataText.staysHere : dataText.makesStudy)}</p>
      {imports.length > 0 && (
        <LinkedPages label={t(dataText.imports)} things={imports.toReversed()}>
          {(imported) => <ImportRow key={imported.id} imported={imported} />}
        </LinkedPages>
      )}
      <Disclosure title={t(importText.whichFiles)}>
        {ABOUT_FILES.map((about) => (
          <p key={about.code} className="soft">
            {t(about)}
          </p>
        ))}
      </Disclosure>
    </>
  );
}
