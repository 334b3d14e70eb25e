import { ChevronDown } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import './studies.css';
import { studiesText, studyName } from './text';

const StudyList = lazy(() => import('./study-list'));

/** The open study's name, which opens the list of studies. */
export function StudyPicker(): ReactNode {
  const t = useText();
  const name = t(studyName(useStudy()));
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="button study-picker"
        data-look="quiet"
        aria-haspopup="dialog"
        aria-label={t(studiesText.change, { name })}
        onClick={() => setOpen(true)}
      >
        <b>{name}</b>
        <ChevronDown />
      </button>
      <Suspense>{open && <StudyList onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
