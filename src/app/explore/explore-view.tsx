import type { ReactNode } from 'react';
import { Timeline } from '../timeline/timeline';
import { MeasurePicker } from '../ui/measure-picker';

export default function ExploreView(): ReactNode {
  return (
    <>
      <MeasurePicker />
      <Timeline />
    </>
  );
}
