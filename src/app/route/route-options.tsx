import { Bike, Footprints, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { AIR_LABELS } from '../../core/measures';
import { pollutantsIn } from '../../core/pollutants';
import { fromWallClock, wallClock } from '../../core/time';
import { MODES, weighingsFor } from '../../routing';
import { useClock } from '../state/clock';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Segmented, Select, Slider, Switch, TextField } from '../ui/fields';
import { useFormat } from '../ui/format';
import { detourParam, modeParam, sensitiveParam, weighingParam } from './params';
import { routeText as text } from './text';
import { useDetour } from './use-plan';

/** More choices than this do not fit across a phone. */
const SIDE_BY_SIDE = 4;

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
  const { zone, stations, traces, surveys } = useStudy();
  const [time, setTime] = useClock();
  const [asked, setWeighing] = useParam(weighingParam);
  const [sensitive, setSensitive] = useParam(sensitiveParam);
  const [, setDetour] = useParam(detourParam);
  const detour = useDetour();
  const offered = weighingsFor(pollutantsIn(stations, traces, ...surveys));
  const weighing = asked === 'health' ? offered[0] : asked;
  // A link may ask for a pollutant that this study lacks.
  const weighings = [...new Set([...offered, weighing])].map((value) => ({
    value,
    label: value === 'health' ? t(text.health) : AIR_LABELS[value],
    disabled: !offered.includes(value),
  }));
  const Picker = weighings.length > SIDE_BY_SIDE ? Select : Segmented;
  return (
    <>
      <TextField
        type="datetime-local"
        label={t(text.leaving)}
        value={new Date(wallClock(zone)(time)).toISOString().slice(0, 16)}
        onChange={(typed) => Date.parse(`${typed}Z`) && setTime(fromWallClock(Date.parse(`${typed}Z`), zone))}
      />
      <Picker label={t(text.weighing)} value={weighing} onChange={setWeighing} options={weighings} />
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
