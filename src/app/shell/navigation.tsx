import type { ReactNode } from 'react';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { openView, viewParam, VIEWS } from '../state/selection';
import { viewText } from '../state/text';
import { shellText } from './text';
import { VIEW_DETAILS } from './views';

export function Navigation(): ReactNode {
  const t = useText();
  const [current] = useParam(viewParam);
  return (
    <nav className="navigation" aria-label={t(shellText.views)}>
      <h1>
        <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" width={36} height={36} />
        {t(shellText.product)}
      </h1>
      {VIEWS.map((view) => {
        const Icon = VIEW_DETAILS[view].icon;
        return (
          <button
            key={view}
            type="button"
            aria-current={view === current && 'page'}
            onClick={() => openView(view)}
          >
            <Icon />
            {t(viewText[view])}
          </button>
        );
      })}
    </nav>
  );
}
