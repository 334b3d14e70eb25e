import { onlineManager } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';

const subscribe = (changed: () => void): (() => void) => onlineManager.subscribe(changed);

export const useIsOffline = (): boolean => useSyncExternalStore(subscribe, () => !onlineManager.isOnline());
