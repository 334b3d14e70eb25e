import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { AQI_SCALES } from '../../core/aqi';
import { contenders, PROTOCOLS, SUPPORTS, type Protocol } from '../../evaluation';
import type { Board } from '../../workers/evaluation';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { aqiScaleParam } from '../state/selection';
import { useStudy } from '../state/study';
import { download } from '../ui/download';
import { Select } from '../ui/fields';
import { MeasurePicker, useMeasure } from '../ui/measure-picker';
import { Menu } from '../ui/menu';
import { uiText } from '../ui/text';
import { toastFailure } from '../ui/toast';
import { fullName } from './names';
import { protocolParam, supportParam } from './params';
import { PROTOCOL_NAMES, SCALE_NAMES, SUPPORT_NAMES, predictText as text } from './text';
import type { Evaluation } from './use-evaluation';
import { scorer } from './workers';

function Exports({ board, chosen }: { board: Board; chosen: string }): ReactNode {
  const t = useText();
  const { split, entries, measure, simulated } = board;
  const entry = contenders(split, entries, measure).find(({ id }) => id === chosen)!;
  const save = (name: string, file: Promise<Blob>): void =>
    void file.then((content) => download(`${name}-${split.protocol}.csv`, content, simulated), toastFailure);
  const actions = [
    {
      label: t(text.exportMetrics),
      run: () => save('metrics', scorer.run('metricsFile', board)),
    },
    {
      label: t(text.exportPredictions, { model: fullName(entry.id, t) }),
      run: () => save('predictions', scorer.run('predictionsFile', { split, entry, simulated })),
    },
  ];
  return <Menu iconOnly icon={Download} label={t(uiText.export)} actions={actions} />;
}

export function Controls({
  protocol,
  results,
  whole,
}: { protocol?: Protocol } & Pick<Evaluation, 'results' | 'whole'>): ReactNode {
  const t = useText();
  const { stations, traces } = useStudy();
  const [asked, setProtocol] = useParam(protocolParam);
  const [support, setSupport] = useParam(supportParam);
  const [scale, setScale] = useParam(aqiScaleParam);
  const measure = useMeasure();
  const protocols = PROTOCOLS.map((value) => ({
    value,
    label: t(PROTOCOL_NAMES[value]),
    disabled: !(value === 'stations' ? stations : traces).time.length,
  }));
  const supports = SUPPORTS.map((value) => ({ value, label: t(SUPPORT_NAMES[value]) }));
  const scales = AQI_SCALES.map((value) => ({ value, label: t(SCALE_NAMES[value]) }));
  const shown = protocol ?? (traces.time.length ? (asked ?? 'days') : 'stations');
  return (
    <div className="predict-controls">
      <div className="row">
        <MeasurePicker />
        {results && whole && <Exports board={whole} chosen={results.chosen.entry.id} />}
      </div>
      <div className="row">
        <Select hideLabel label={t(text.holdOut)} value={shown} onChange={setProtocol} options={protocols} />
        {shown !== 'stations' && (
          <Select
            hideLabel
            label={t(text.support)}
            value={support}
            onChange={setSupport}
            options={supports}
          />
        )}
        {measure === 'aqi' && (
          <Select hideLabel label={t(text.scale)} value={scale} onChange={setScale} options={scales} />
        )}
      </div>
    </div>
  );
}
