import { Problem } from '../../core/problem';
import { bytesOf, FILE_LIMITS, refuseOver, sizeOf, type Source } from '../source';
import { text as formatsText } from '../text';
import { text } from './text';

/** A shapefile is several files of one name, told apart by their extensions alone. */
const PART = /\.(?:shp|shx|dbf|prj|cpg|qpj|qix|qmd|sbn|sbx|shp\.xml)$/i;

/** The files, with the parts of each shapefile replaced by its features as GeoJSON, in longitude and latitude. */
export async function withShapefilesRead<File extends Source>(files: readonly File[]): Promise<File[]> {
  const stemOf = ({ name }: Source): string => name.replace(PART, '').toLowerCase();
  const mains = files.filter(({ name }) => /\.shp$/i.test(name));
  const stems = new Set(mains.map(stemOf));
  const read = mains.map(async (main): Promise<File> => {
    const [shp, dbf, prj, cpg] = await Promise.all(
      ['shp', 'dbf', 'prj', 'cpg'].map(async (extension) => {
        const part = files.find(({ name }) => name.toLowerCase() === `${stemOf(main)}.${extension}`);
        if (part) refuseOver(FILE_LIMITS.xml, part.name, sizeOf(part));
        return part && bytesOf(part);
      }),
    );
    if (!dbf) throw new Problem(text.noAttributes, { file: main.name });
    const { default: readShapefile } = await import('shpjs');
    const features = await readShapefile({ shp, dbf, prj, cpg } as never).catch(() => {
      throw new Problem(formatsText.damaged, { file: main.name, format: 'shapefile' });
    });
    return { ...main, data: new TextEncoder().encode(JSON.stringify(features)) };
  });
  const others = files.filter((file) => !(PART.test(file.name) && stems.has(stemOf(file))));
  return [...others, ...(await Promise.all(read))];
}
