import { Settings as SettingsIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AQI_SCALES } from '../../core/aqi';
import { OnlineSettings } from '../online/online-settings';
import { useParam } from '../state/params';
import { usePreferences, useText } from '../state/preferences';
import { aqiScaleParam } from '../state/selection';
import { StreetSettings } from '../streets/street-settings';
import { IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Segmented } from '../ui/fields';
import { shellText } from './text';

export function Settings(): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  const { language, theme } = usePreferences();
  const [scale, setScale] = useParam(aqiScaleParam);
  return (
    <>
      <IconButton icon={SettingsIcon} label={t(shellText.settings)} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t(shellText.settings)} onClose={() => setOpen(false)}>
          <Segmented
            label="Language · 言語"
            value={language}
            onChange={(chosen) => usePreferences.setState({ language: chosen })}
            options={[
              { value: 'en', label: 'English' },
              { value: 'ja', label: '日本語' },
            ]}
          />
          <Segmented
            label={t(shellText.theme)}
            value={theme}
            onChange={(chosen) => usePreferences.setState({ theme: chosen })}
            options={(['system', 'light', 'dark'] as const).map((value) => ({
              value,
              label: t(shellText[value]),
            }))}
          />
          <Segmented
            label={t(shellText.aqiScale)}
            value={scale}
            onChange={setScale}
            options={AQI_SCALES.map((value) => ({ value, label: t(shellText[value]) }))}
          />
          <StreetSettings />
          <OnlineSettings />
        </Dialog>
      )}
    </>
  );
}
