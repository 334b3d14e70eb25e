import { useIsFetching } from '@tanstack/react-query';
import { useLayoutEffect, type CSSProperties, type ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { Basemap } from '../basemap/basemap';
import { MapCanvas } from '../map/map-canvas';
import { Presenter } from '../present/presenter';
import { useParam } from '../state/params';
import { useLanguage, useText } from '../state/preferences';
import { stepParam, studyParam, viewParam } from '../state/selection';
import { useOpenStudies } from '../state/study';
import { EvictionBanner } from '../studies/eviction-banner';
import { UnsavedBanner } from '../studies/unsaved-banner';
import { LOCALES } from '../ui/format';
import { Toasts } from '../ui/toast';
import { DropTarget } from './drop-target';
import { Guard } from './guard';
import { Navigation } from './navigation';
import { Panels } from './panels';
import { useSheet } from '../state/sheet';
import { SheetHandle } from './sheet';
import './shell.css';
import './phone.css';
import { Slot } from '../ui/slots';
import { StudyBar } from './study-bar';
import { viewText } from '../state/text';
import { shellText } from './text';
import { usePageLook } from './use-look';
import { VIEW_DETAILS } from './views';

export function Shell(): ReactNode {
  const t = useText();
  const language = useLanguage();
  const [view] = useParam(viewParam);
  const [wantedId] = useParam(studyParam);
  const studyId = useOpenStudies((studies) => studies.currentId);
  const { share } = useSheet();
  const [step] = useParam(stepParam);
  const presenting = step !== undefined && studyId === wantedId;
  const { wide } = VIEW_DETAILS[view];

  usePageLook();
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute('data-presenting', presenting);
  }, [presenting]);

  return (
    <I18nProvider locale={LOCALES[language]}>
      <div
        className="shell"
        data-wide={wide}
        data-view={view}
        style={{ '--sheet-height': `${100 * share}dvh` } as CSSProperties}
      >
        {presenting ? (
          <Guard>
            <Presenter />
          </Guard>
        ) : (
          <>
            <Navigation />
            {studyId && <StudyBar />}
          </>
        )}
        <main className="panel" aria-label={t(viewText[view])}>
          <SheetHandle />
          {studyId === wantedId ? (
            <Panels key={studyId} />
          ) : (
            <p className="panel-content soft" data-loading>
              {t(shellText.opening)}
            </p>
          )}
        </main>
        <section className="stage" aria-label={t(shellText.stage)}>
          <Guard>
            <MapCanvas />
            {studyId && <Basemap />}
          </Guard>
          <div className="over-map">
            <div className="map-clear">
              <div data-map-clear />
              <Slot name="tools" />
              <Slot name="legend" />
            </div>
            <Slot name="timeline" />
          </div>
        </section>
        <div className="banners">
          <UnsavedBanner />
          <EvictionBanner />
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
  return useIsFetching() > 0 && <div className="activity" data-loading data-not-pictured />;
}
