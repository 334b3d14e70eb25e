import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { Headline } from '../ui/content';
import { openItem } from './params';

interface ItemHeadProps {
  /** The list that it leads back to. */
  back: string;
  title: string;
  action: ReactNode;
  children: ReactNode;
}

/** The row that opened the page is gone, and with it the focus; its list may have been scrolled far down. */
function arrive(head: HTMLElement | null): void {
  head?.parentElement?.scrollTo(0, 0);
  if (document.activeElement === document.body) head?.focus({ preventScroll: true });
}

/** The top of a sensor's or a trace's own page. */
export function ItemHead({ back, title, action, children }: ItemHeadProps): ReactNode {
  return (
    <div className="item-head" ref={arrive} tabIndex={-1}>
      <div className="row spread">
        <Button look="quiet" icon={ChevronLeft} onClick={() => openItem(undefined)}>
          {back}
        </Button>
        {action}
      </div>
      <Headline title={title}>{children}</Headline>
    </div>
  );
}
