import { Download, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Scene } from '../../../core/flood';
import { note } from '../../../core/messages';
import { pooledIou } from '../../../flood';
import { OnlineConsent } from '../../online/online-consent';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { Button, IconButton } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { Stats } from '../../ui/content';
import { download } from '../../ui/download';
import { Select, Switch } from '../../ui/fields';
import { useFormat } from '../../ui/format';
import { toastFailure } from '../../ui/toast';
import { mapWaterParam, trainWaterParam } from '../../flooding/params';
import type { Flood } from '../../flooding/use-flood';
import { sceneWorker } from '../../flooding/worker';
import { satelliteText as text } from './text';

interface SceneProps {
  scene: Scene;
  flood: Flood;
}

/** How the water found compares with the true masks, and the switch that trains on them. */
export function MaskScores({ scene, flood: { evidence, water } }: SceneProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const [train, setTrain] = useParam(trainWaterParam);
  const count = evidence.scenes.filter(({ truth }) => truth).length;
  if (!count) return null;
  const { overlap, maskFault } = water.data?.scenes[scene.name] ?? {};
  const overlaps = Object.values(water.data?.scenes ?? {}).flatMap((each) => each?.overlap ?? []);
  const stats = [
    { label: t(text.iou), value: format.number(overlap ? pooledIou([overlap]) : NaN, 3) },
    { label: t(text.pooled, { count: overlaps.length }), value: format.number(pooledIou(overlaps), 3) },
  ];
  const hint = t(count > 1 ? text.heldOut : text.notHeldOut);
  return (
    <>
      {maskFault && <Callout tone="error">{t(maskFault)}</Callout>}
      {overlaps.length > 0 && <Stats stats={stats} />}
      <Switch label={t(text.train, { count })} hint={hint} value={train} onChange={setTrain} />
    </>
  );
}

export function UsualWaterFields({ scene, flood: { evidence, waterInputs } }: SceneProps): ReactNode {
  const t = useText();
  const [useMap, setUseMap] = useParam(mapWaterParam);
  const others = evidence.scenes.filter(
    ({ name, corners, earlier }) => name !== scene.name && corners && !earlier,
  );
  const mapless = useMap && waterInputs && !waterInputs.mapWater?.length;
  return (
    <>
      <Select
        label={t(text.earlier)}
        value={scene.earlier ?? ''}
        onChange={(name) => evidence.editScene(scene.name, () => ({ earlier: name || undefined }))}
        options={[
          { value: '', label: t(text.none) },
          ...others.map(({ name }) => ({ value: name, label: name })),
        ]}
      />
      {!evidence.simulated && (
        <>
          <Switch
            label={t(text.mapWater)}
            hint={mapless ? t(text.noMapWater) : undefined}
            value={useMap}
            onChange={setUseMap}
          />
          {mapless && <OnlineConsent service="maps" />}
        </>
      )}
    </>
  );
}

export function SceneActions({ scene, flood: { evidence, waterInputs, water } }: SceneProps): ReactNode {
  const t = useText();
  const { simulated, epoch } = evidence;
  const save = (format: 'tif' | 'geojson'): void => {
    if (!waterInputs) return;
    const dated = { ...scene, time: scene.time === undefined ? undefined : epoch + scene.time };
    sceneWorker
      .run('export', { ...waterInputs, scene: dated, format, simulated })
      .then((file) => download(`${scene.name}-water.${format}`, file), toastFailure);
  };
  const remove = (): void =>
    evidence.remove({ scenes: [scene], posts: [] }, note(text.removed, { name: scene.name }));
  const found = water.data?.scenes[scene.name];
  return (
    <div className="row">
      <Button icon={Download} disabled={!found || !scene.corners} onClick={() => save('geojson')}>
        {t(text.polygons)}
      </Button>
      <Button icon={Download} disabled={!found} onClick={() => save('tif')}>
        {t(text.mask)}
      </Button>
      {!simulated && <IconButton icon={Trash2} label={t(text.remove)} onClick={remove} />}
    </div>
  );
}
