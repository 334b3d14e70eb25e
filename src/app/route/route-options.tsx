import { Bike, Footprints, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { AIR_LABELS } from '../../core/measures';
import { fromWallClock, wallClock } from '../../core/time';
import { WEIGHINGS } from '../../routing/costs/exposure';
import { MODES } from '../../routing/costs/modes';
import { useClock } from '../state/clock';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Segmented, Slider, Switch, TextField } from '../ui/fields';
import { useFormat } from '../ui/format';
import { detourParam, modeParam, sensitiveParam, weighingParam } from './params';
import { routeText as text } from './text';
import { useDetour } from './use-plan';

const MODE_ICONS = { walk: <Footprints />, run: <Zap />, cycle: <Bike /> };

export function ModePicker(): ReactNode {
  const t = useText();
  const [mode, setMode] = useParam(modeParam);
  const options = MODES.map((value) => ({
    value,
    label: (
      <>
        {MODE_ICONS[value]} {t(text[value])}
      </>
    ),
  }));
  return <Segmented hideLabel label={t(text.mode)} value={mode} onChange={setMode} options={options} />;
}

export function RouteOptions(): ReactNode {
  const t = useText();
  const format = useFormat();
  const { zone, stations, traces } = useStudy();
  const [time, setTime] = useClock();
  const [weighing, setWeighing] = useParam(weighingParam);
  const [sensitive, setSensitive] = useParam(sensitiveParam);
  const [, setDetour] = useParam(detourParam);
  const detour = useDetour();
  const weighings = WEIGHINGS.map((value) =>
    value === 'health'
      ? { value, label: t(text.health) }
      : { value, label: AIR_LABELS[value], disabled: !(stations.values[value] ?? traces.values[value]) },
  );
  return (
    <>
      <TextField
        type="datetime-local"
        label={t(text.leaving)}
        value={new Date(wallClock(zone)(time)).toISOString().slice(0, 16)}
        onChange={(typed) => Date.parse(`${typed}Z`) && setTime(fromWallClock(Date.parse(`${typed}Z`), zone))}
      />
      <Segmented label={t(text.weighing)} value={weighing} onChange={setWeighing} options={weighings} />
      <Switch
        label={t(text.sensitive)}
        hint={t(text.sensitiveHint)}
        value={sensitive}
        onChange={setSensitive}
      />
      <Slider
        label={t(text.detour)}
        min={0.05}
        max={0.5}
        step={0.05}
        value={detour}
        shown={format.percent(detour)}
        onChange={setDetour}
      />
    </>
  );
}
