import type { ReactNode } from 'react';
import { AIR_LABELS } from '../../../core/measures';
import { note } from '../../../core/messages';
import type { Sensor } from '../../../measurements';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Badge } from '../../ui/content';
import { openItem } from '../params';
import { CalibrateAll } from '../sensors/calibrate-all';
import { calibratedBy, removalOf } from '../sensors/state';
import { dataText } from '../text';
import { LinkedPages } from './pages';
import { RemoveButton, ListRow } from './row';
import { Search, useFound } from './search';
import { listText as text } from './text';

const wordsOf = ({ id }: Sensor): string[] => [id];

function CalibrationBadges({ sensor }: { sensor: Sensor }): ReactNode {
  const t = useText();
  const raw = sensor.pollutants.filter((pollutant) => !calibratedBy(sensor, pollutant));
  return (
    <>
      {sensor.pollutants.map((pollutant) => {
        const method = calibratedBy(sensor, pollutant);
        return (
          method && (
            <Badge key={pollutant} tone="good">
              {t(note(text.calibrated, { pollutant: AIR_LABELS[pollutant], method }))}
            </Badge>
          )
        );
      })}
      {raw.length > 0 && (
        <Badge>
          {t(note(text.uncalibrated, { pollutants: raw.map((name) => AIR_LABELS[name]).join(', ') }))}
        </Badge>
      )}
    </>
  );
}

export function SensorList(): ReactNode {
  const [t, { sensors }] = [useText(), useStudy()];
  const found = useFound(sensors, wordsOf);
  return (
    <>
      <p className="soft">{t(text.aboutSensors)}</p>
      <CalibrateAll />
      <Search hint={t(text.findSensors)} among={sensors.length} />
      <LinkedPages label={t(dataText.sensors)} things={found}>
        {(sensor) => (
          <ListRow
            key={sensor.id}
            title={sensor.id}
            details={[
              t(note(dataText.traceCount, { count: sensor.traces.length })),
              sensor.lag !== 0 && t(note(text.lag, { seconds: sensor.lag })),
            ]}
            badges={<CalibrationBadges sensor={sensor} />}
            onOpen={() => openItem(sensor.id)}
          >
            <RemoveButton name={sensor.id} edit={removalOf(sensor)} />
          </ListRow>
        )}
      </LinkedPages>
    </>
  );
}
