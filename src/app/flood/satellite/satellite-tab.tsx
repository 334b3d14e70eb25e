import { rgb } from 'd3';
import { Undo2 } from 'lucide-react';
import type { Coordinates } from 'maplibre-gl';
import { useMemo, useState, type ReactNode } from 'react';
import type { Scene, Stroke } from '../../../core/flood';
import { DRY, PERMANENT, SCALINGS, spreadStrokes, undoStroke, WATER, type SceneWater } from '../../../flood';
import type { RgbImage } from '../../../vision/image';
import { ColourKey, type KeyItem } from '../../charts/legend';
import { useJob } from '../../jobs/use-job';
import { useFitMap } from '../../map/camera';
import { MapImage } from '../../map/map-image';
import { MapLegend } from '../../ui/slots';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { IconButton } from '../../ui/button';
import { Notes } from '../../ui/callout';
import { Disclosure, Headline } from '../../ui/content';
import { Segmented, Select } from '../../ui/fields';
import { useFormat } from '../../ui/format';
import { JobStatus } from '../../ui/job-status';
import { uiText } from '../../ui/text';
import { areaWords } from '../area-words';
import { MASK_COLOURS } from '../../flooding/colours';
import { boundsOfScenes } from '../../../core/flood';
import { QuestionNotice } from '../../flooding/flood-status';
import { infraredParam, sceneParam } from '../../flooding/params';
import { floodText } from '../../flooding/text';
import type { Flood } from '../../flooding/use-flood';
import { sceneWorker } from '../../flooding/worker';
import { BRUSHES, type SceneBrush } from './brush-layer';
import { ReadingFields } from './reading-fields';
import { MaskScores, SceneActions, UsualWaterFields } from './scene-settings';
import { QuestionFields } from './scene-question';
import { SpreadOffer } from './spread-offer';
import { SceneViewer } from './scene-viewer';
import { satelliteText as text } from './text';

function channelsOf(colour: string): number[] {
  const { r, g, b } = rgb(colour);
  return [r, g, b, 225];
}

const colours = { [WATER]: channelsOf(MASK_COLOURS.flood), [PERMANENT]: channelsOf(MASK_COLOURS.permanent) };
const changeColours = { [WATER]: channelsOf(MASK_COLOURS.gained), [DRY]: channelsOf(MASK_COLOURS.dry) };

const useImageData = (image?: RgbImage): ImageData | undefined =>
  useMemo(() => image && new ImageData(image.data, image.width, image.height), [image]);

function SceneHeadline({ scene, found }: { scene: Scene; found: SceneWater }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { separated, pixels, squareMetres } = found;
  let title = t(separated ? text.flooded : text.water, { area: areaWords(format, squareMetres) });
  if (!pixels) title = t(separated ? text.noFlood : text.noWater);
  else if (!scene.corners)
    title = t(text.share, { share: format.percent(pixels / scene.grid.width / scene.grid.height) });
  return (
    <Headline title={title}>
      {t(separated ? text.separated : scene.corners ? text.unseparated : text.unplaced)}
    </Headline>
  );
}

export function SatelliteTab({ flood }: { flood: Flood }): ReactNode {
  const t = useText();
  const { scenes } = flood.evidence;
  const [name, choose] = useParam(sceneParam);
  const scene = scenes.find((each) => each.name === name) ?? scenes[0];
  const picker = scenes.length > 1 && (
    <Select
      label={t(text.scene)}
      hideLabel
      value={scene.name}
      onChange={choose}
      options={scenes.map((each) => ({ value: each.name, label: each.name }))}
    />
  );
  return <ScenePanel flood={flood} scene={scene} picker={picker} />;
}

function ScenePanel({ flood, scene, picker }: { flood: Flood; scene: Scene; picker: ReactNode }): ReactNode {
  const t = useText();
  const { evidence, water, waterInputs } = flood;
  const [infrared] = useParam(infraredParam);
  const [brush, setBrush] = useState<SceneBrush>('look');
  const found = water.data?.scenes[scene.name];
  // Waiting for the water keeps one job, with its progress and cancel, in charge of reading the file.
  const ready = Boolean(water.data ?? water.error);
  const questions = water.data?.questions ?? [];
  const asking = questions.some((question) => question.scene === scene.name);
  // The picture helps to answer a question, and is stretched to its own darkest values whatever the offset.
  const pictured = useMemo(
    () =>
      asking
        ? {
            ...scene,
            bandsUnsure: undefined,
            scaling: scene.bandsUnsure ? scene.scaling : SCALINGS.tenThousandths,
          }
        : scene,
    [scene, asking],
  );
  const picture = useJob(sceneWorker, 'picture', ready ? { scene: pictured, infrared } : undefined);
  // A preview is of the strokes as they were when it was asked for, and goes when they change.
  const [previewed, setPreviewed] = useState<Stroke[]>();
  const previewing = previewed === scene.strokes;
  const preview = useJob(
    sceneWorker,
    'previewSpread',
    previewing && found && waterInputs ? { ...waterInputs, scene, colours: changeColours } : undefined,
  );
  const overlay = useJob(
    sceneWorker,
    'maskPicture',
    found && waterInputs && { ...waterInputs, scene, colours },
  );
  const [last, keep] = useState({ name: scene.name, picture: picture.data });
  if (picture.data && picture.data !== last.picture) keep({ name: scene.name, picture: picture.data });
  const shown = last.name === scene.name ? last.picture : undefined;
  const image = useImageData(shown?.image);
  const mask = useImageData(overlay.data);
  const change = useImageData(preview.data?.image);
  useFitMap(boundsOfScenes([scene]));

  const editStrokes = (edit: (strokes: Stroke[]) => Stroke[]): void =>
    evidence.editScene(scene.name, ({ strokes }) => ({ strokes: edit(strokes) }));
  const key: KeyItem[] = [
    { label: t(found?.separated ? text.floodKey : text.waterKey), colour: MASK_COLOURS.flood, shape: 'area' },
  ];
  if (found?.separated)
    key.push({ label: t(text.permanentKey), colour: MASK_COLOURS.permanent, shape: 'area' });
  const corners = scene.corners as Coordinates | undefined;
  return (
    <>
      <div className="scene-lede" data-loading={picture.running || overlay.running || undefined}>
        {found && <SceneHeadline scene={scene} found={found} />}
        {asking && <QuestionFields scene={scene} questions={questions} evidence={evidence} />}
        {!asking && questions.length > 0 && <QuestionNotice scene={questions[0].scene} />}
        <JobStatus job={water} label={t(floodText.segmenting)} />
      </div>
      {picker}
      <SceneViewer
        scene={scene}
        image={image}
        mask={mask}
        change={change}
        brush={brush}
        onStroke={(stroke) => editStrokes((strokes) => [...strokes, stroke])}
      />
      <ColourKey items={key} />
      <div className="scene-brushes">
        <Segmented
          label={t(text.brush)}
          value={brush}
          onChange={setBrush}
          options={BRUSHES.map((value) => ({ value, label: t(text[value]) }))}
        />
        <IconButton
          icon={Undo2}
          label={t(scene.strokes.at(-1)?.spreads ? text.undoSpread : text.undoStroke)}
          disabled={!scene.strokes.length}
          onClick={() => editStrokes(undoStroke)}
        />
      </div>
      <SpreadOffer
        scene={scene}
        preview={previewing ? preview : undefined}
        onPreview={(wanted) => setPreviewed(wanted ? scene.strokes : undefined)}
        onAccept={() => {
          setPreviewed(undefined);
          editStrokes(spreadStrokes);
        }}
      />
      <MaskScores scene={scene} flood={flood} />
      <SceneActions scene={scene} flood={flood} />
      {!asking && (
        <Disclosure title={t(text.reading)}>
          <ReadingFields scene={scene} scaling={shown?.scaling} evidence={evidence} />
        </Disclosure>
      )}
      {corners && (
        <Disclosure title={t(text.before)}>
          <UsualWaterFields scene={scene} flood={flood} />
        </Disclosure>
      )}
      <Disclosure title={t(uiText.method)}>
        <Notes notes={[text.ruleMethod, text.strokeMethod, text.trainMethod, floodText.unofficial]} />
      </Disclosure>

      {corners && image && <MapImage id="scene" image={image} corners={corners} />}
      {corners && mask && (
        <MapImage id="scene-mask" level="area" image={mask} corners={corners} opacity={0.8} crisp />
      )}
      {corners && change && (
        <MapImage id="scene-change" level="area" image={change} corners={corners} crisp />
      )}
      {corners && (
        <MapLegend>
          <ColourKey items={key} />
        </MapLegend>
      )}
    </>
  );
}
