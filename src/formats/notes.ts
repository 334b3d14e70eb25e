import { groups } from 'd3';
import { note, type Note } from '../core/messages';
import { text } from './text';

/** Says once what holds for many files, adding up the counts. */
export function condensed(notes: readonly Note[]): Note[] {
  const gist = ({ code, params }: Note): string =>
    JSON.stringify([code, { ...params, file: 0, count: 0, first: 0 }]);
  return groups(notes, gist).map(([, alike]) => {
    const [first] = alike;
    const files = new Set(alike.map(({ params }) => params?.file));
    const params = { ...first.params };
    if (params.count) params.count = alike.reduce((count, one) => count + Number(one.params?.count), 0);
    if (files.size > 1) params.file = note(text.andOthers, { file: params.file, count: files.size - 1 });
    return note(first, params);
  });
}
