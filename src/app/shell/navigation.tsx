import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParam } from '../state/params';
import { useIsPhone, useText } from '../state/preferences';
import { openView, viewParam, VIEWS, type ViewName } from '../state/selection';
import { viewText } from '../state/text';
import { Menu } from '../ui/menu';
import { shellText } from './text';
import { VIEW_DETAILS } from './views';

/** What is of use in the street. The other views are under one more entry. */
const PHONE_VIEWS: readonly ViewName[] = ['route', 'explore', 'lifelog'];

export function Navigation(): ReactNode {
  const t = useText();
  const [current] = useParam(viewParam);
  const shown = useIsPhone() ? PHONE_VIEWS : VIEWS;
  const others = VIEWS.filter((view) => !shown.includes(view));
  return (
    <nav
      className="navigation"
      aria-label={t(shellText.views)}
      data-other={others.includes(current) || undefined}
    >
      <h1>
        <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" width={36} height={36} />
        {t(shellText.product)}
      </h1>
      {shown.map((view) => {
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
      {others.length > 0 && (
        <Menu
          label={t(shellText.more)}
          icon={Ellipsis}
          actions={others.map((view) => ({ label: t(viewText[view]), run: () => openView(view) }))}
        />
      )}
    </nav>
  );
}
