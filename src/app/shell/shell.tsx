import { useIsFetching } from '@tanstack/react-query';
import { useLayoutEffect, type CSSProperties, type ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { Basemap, MapCanvas } from '../map/map-canvas';
import { LiveNotice } from '../online/live-status';
import { useParam } from '../state/params';
import { useLanguage, useText, useTheme } from '../state/preferences';
import { studyParam, viewParam } from '../state/selection';
import { useOpenStudies } from '../studies/current';
import { UnsavedBanner } from '../studies/unsaved-banner';
import { LOCALES } from '../ui/format';
import { Toasts } from '../ui/toast';
import { DropTarget } from './drop-target';
import { Guard } from './guard';
import { Navigation } from './navigation';
import { SheetHandle, useSheet } from './sheet';
import './shell.css';
import './phone.css';
import { Slot } from './slots';
import { StudyBar } from './study-bar';
import { shellText, viewText } from './text';
import { VIEW_DETAILS } from './views';

export function Shell(): ReactNode {
  const t = useText();
  const language = useLanguage();
  const theme = useTheme();
  const [view] = useParam(viewParam);
  const [wantedId] = useParam(studyParam);
  const studyId = useOpenStudies((studies) => studies.currentId);
  const { share } = useSheet();
  const { Panel, wide } = VIEW_DETAILS[view];

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

  return (
    <I18nProvider locale={LOCALES[language]}>
      <div
        className="shell"
        data-wide={wide}
        style={{ '--sheet-height': `${100 * share}dvh` } as CSSProperties}
      >
        <Navigation />
        {studyId && <StudyBar />}
        <main className="panel" aria-label={t(viewText[view])}>
          <SheetHandle />
          <div className="panel-content" key={`${studyId} ${view}`}>
            {studyId === wantedId ? (
              <Guard>
                <LiveNotice />
                <Panel />
              </Guard>
            ) : (
              <p className="soft" data-loading>
                {t(shellText.opening)}
              </p>
            )}
          </div>
        </main>
        <section className="stage" aria-label={t(shellText.stage)}>
          <Guard>
            <MapCanvas />
            {studyId && <Basemap />}
          </Guard>
          <div className="over-map">
            <div className="map-clear" data-map-clear>
              <Slot name="tools" />
              <Slot name="legend" />
            </div>
            <Slot name="timeline" />
          </div>
        </section>
        <div className="banners">
          <UnsavedBanner />
          <Toasts />
        </div>
        <Activity />
        <DropTarget />
      </div>
    </I18nProvider>
  );
}

/** A thin line along the top while anything is being computed. */
function Activity(): ReactNode {
  return useIsFetching() > 0 && <div className="activity" data-loading />;
}
