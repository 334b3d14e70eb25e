import type { ReactNode } from 'react';
import { ExcludeRows } from './exclude-rows';
import { FlagLists } from './flag-lists';
import { StudyZone } from './study-zone';

export function Cleaning(): ReactNode {
  return (
    <>
      <FlagLists />
      <ExcludeRows />
      <StudyZone />
    </>
  );
}
