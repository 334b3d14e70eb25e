import { create } from 'zustand';
import { openView } from './selection';

/** Files dropped anywhere on the page. The Data view takes them and empties the list. */
export const useDroppedFiles = create<{ files: File[] }>(() => ({ files: [] }));

export function dropFiles(files: File[]): void {
  useDroppedFiles.setState({ files });
  openView('data');
}
