import { useState, type ReactNode } from 'react';
import { SPECTRAL_BANDS, type SpectralBand, type Scaling, type Scene } from '../../../core/flood';
import { fromWallClock, isoMinute, wallClock } from '../../../core/time';
import { SCALINGS } from '../../../flood';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Select, Switch, TextField } from '../../ui/fields';
import { infraredParam } from '../../flooding/params';
import type { Evidence } from '../../flooding/use-evidence';
import { satelliteText as text } from './text';

const SCALING_NAMES = Object.keys(SCALINGS) as (keyof typeof SCALINGS)[];

interface ReadingFieldsProps {
  scene: Scene;
  /** The scaling in use, which may have been judged from the values. */
  scaling?: Scaling;
  evidence: Evidence;
}

export function BandFields({ scene, evidence }: ReadingFieldsProps): ReactNode {
  const t = useText();
  const [infrared, setInfrared] = useParam(infraredParam);
  const bandField = (band: SpectralBand): ReactNode => (
    <Select
      key={band}
      label={t(text[band])}
      value={String(scene.bands[band])}
      onChange={(index) =>
        evidence.editScene(scene.name, ({ bands }) => ({ bands: { ...bands, [band]: Number(index) } }))
      }
      options={scene.bandNames.map((name, i) => ({
        value: String(i),
        label: name ? `${i + 1}: ${name}` : i + 1,
      }))}
    />
  );
  return (
    <>
      <div className="columns">{SPECTRAL_BANDS.slice(0, 2).map(bandField)}</div>
      <div className="columns">{SPECTRAL_BANDS.slice(2).map(bandField)}</div>
      <Switch label={t(text.infrared)} hint={t(text.infraredHint)} value={infrared} onChange={setInfrared} />
    </>
  );
}

export function ReadingFields({ scene, scaling, evidence }: ReadingFieldsProps): ReactNode {
  const t = useText();
  const { zone } = useStudy();
  const { epoch } = evidence;
  const edit = (change: Partial<Scene>): void => evidence.editScene(scene.name, () => change);
  const known = SCALING_NAMES.find(
    (name) => SCALINGS[name].scale === scaling?.scale && SCALINGS[name].offset === scaling.offset,
  );
  const wall = scene.time === undefined ? '' : isoMinute(wallClock(zone)(epoch + scene.time));
  const setTime = (written: string): void => {
    const parsed = Date.parse(`${written}Z`);
    edit({ time: Number.isNaN(parsed) ? undefined : fromWallClock(parsed, zone) - epoch });
  };
  return (
    <>
      <BandFields scene={scene} evidence={evidence} />
      <Select
        label={t(text.scaling)}
        value={known ?? 'declared'}
        onChange={(name) => name !== 'declared' && edit({ scaling: SCALINGS[name] })}
        options={[...(known ? [] : ['declared' as const]), ...SCALING_NAMES].map((value) => ({
          value,
          label: t(text[value]),
        }))}
      />
      <SettledField
        type="number"
        label={t(text.noData)}
        value={String(scene.noData ?? '')}
        onSettle={(value) => edit({ noData: value ? Number(value) : undefined })}
      />
      <SettledField
        type="datetime-local"
        label={`${t(text.taken)} (${zone})`}
        value={wall}
        onSettle={setTime}
      />
    </>
  );
}

interface SettledFieldProps {
  type: string;
  label: string;
  value: string;
  onSettle: (value: string) => void;
}

/** Reports a value when typing ends, since each one has the scene worked through again. */
function SettledField({ value, onSettle, ...props }: SettledFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const settle = (): void => {
    if (typed !== undefined && typed !== value) onSettle(typed);
    setTyped(undefined);
  };
  return (
    <TextField
      {...props}
      value={typed ?? value}
      onChange={setTyped}
      onBlur={settle}
      onKeyDown={({ key }) => key === 'Enter' && settle()}
    />
  );
}
