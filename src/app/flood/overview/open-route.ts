import { openView } from '../../state/selection';

export function openRoute(_simulated: boolean): void {
  openView('route');
}
