import { Download, FolderOpen, Plus, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { StudyEntry } from '../../storage';
import { useLanguage, useText } from '../state/preferences';
import { DEMO_ID, LIVE_ID, openView } from '../state/selection';
import { Button, FileButton, IconButton } from '../ui/button';
import { Callout } from '../ui/callout';
import { Card, Disclosure } from '../ui/content';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/fields';
import { LOCALES } from '../ui/format';
import { toastFailure } from '../ui/toast';
import { useStudy } from '../state/study';
import { editStudy } from './edit';
import { openStudyFile } from './files';
import { DAYS_KEPT_DELETED, deleteForGood, deleteStudy, restoreStudy, useStoredStudies } from './library';
import { openStudy } from './open';
import { useEvictable } from './persistence';
import { studiesText as text } from './text';
import { useExport } from './use-export';

export default function StudyList({ onClose }: { onClose: () => void }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const current = useStudy();
  const stored = useStoredStudies();
  const exporting = useExport();
  const evictable = useEvictable();
  const deleted = stored.filter(({ deletedAt }) => deletedAt);
  const thenClose = (action: () => void) => (): void => {
    action();
    onClose();
  };
  const row = (id: string, name: string, detail: string, entry?: StudyEntry): ReactNode => (
    <li key={id}>
      <Card selected={id === current.id} onSelect={thenClose(() => id !== current.id && openStudy(id))}>
        <b>{name}</b>
        <span className="soft">{detail}</span>
      </Card>
      <IconButton icon={Download} label={t(text.export, { name })} onClick={() => exporting.start(id)} />
      {entry && (
        <IconButton
          icon={Trash2}
          label={t(text.delete, { name })}
          onClick={() => void deleteStudy(entry).catch(toastFailure)}
        />
      )}
    </li>
  );
  const savedOn = (time: number): string =>
    t(text.savedOn, {
      time: new Date(time).toLocaleString(LOCALES[language], { dateStyle: 'medium', timeStyle: 'short' }),
    });

  return (
    <Dialog title={t(text.studies)} onClose={onClose}>
      <ul className="study-list">
        {row(DEMO_ID, t(text.demo), t(text.demoDetail))}
        {row(LIVE_ID, t(text.live), t(text.liveDetail))}
        {stored
          .filter(({ deletedAt }) => !deletedAt)
          .map((entry) => row(entry.id, entry.name, savedOn(entry.savedAt), entry))}
      </ul>
      {evictable && stored.length > deleted.length && <Callout tone="warn">{t(text.evictable)}</Callout>}
      {stored.some(({ id }) => id === current.id) && <Rename key={current.id} />}
      <div className="row">
        <Button icon={Plus} onClick={thenClose(() => openView('data'))}>
          {t(text.fromFiles)}
        </Button>
        <FileButton
          icon={FolderOpen}
          multiple={false}
          onFiles={([file]) => void openStudyFile(file).then(onClose, toastFailure)}
        >
          {t(text.openFile)}
        </FileButton>
      </div>
      {deleted.length > 0 && <Deleted entries={deleted} />}
      {exporting.question}
    </Dialog>
  );
}

function Rename(): ReactNode {
  const t = useText();
  const study = useStudy();
  const [name, setName] = useState(study.name);
  const rename = (typed: string): void => {
    setName(typed);
    if (typed.trim()) editStudy((latest) => ({ ...latest, name: typed.trim() })).catch(toastFailure);
  };
  return <TextField label={t(text.name)} value={name} onChange={rename} />;
}

function Deleted({ entries }: { entries: StudyEntry[] }): ReactNode {
  const t = useText();
  return (
    <Disclosure title={t(text.recentlyDeleted)}>
      <p className="soft">{t(text.keptFor, { days: DAYS_KEPT_DELETED })}</p>
      <ul className="study-list">
        {entries.map(({ id, name }) => (
          <li key={id}>
            <b>{name}</b>
            <Button icon={Undo2} onClick={() => void restoreStudy(id).catch(toastFailure)}>
              {t(text.restore)}
            </Button>
            <Button
              look="quiet"
              onClick={() =>
                confirm(t(text.confirmPurge, { name })) && void deleteForGood(id).catch(toastFailure)
              }
            >
              {t(text.purge)}
            </Button>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
