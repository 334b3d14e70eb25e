import { useEffect, type ReactNode } from 'react';
import { useDroppedFiles } from '../state/dropped-files';
import './data.css';
import { Holdings } from './holdings';
import { ImportPanel } from './import/import-panel';
import { addPending, usePending } from './import/pending';

export default function DataView(): ReactNode {
  const arrived = useDroppedFiles(({ files }) => files);
  useEffect(() => {
    if (!arrived.length) return;
    addPending(arrived);
    useDroppedFiles.setState({ files: [] });
  }, [arrived]);
  const importing = usePending(({ dropped }) => dropped.length > 0);
  return importing ? <ImportPanel /> : <Holdings />;
}
