import { messages } from '../../core/messages';

export const text = messages('route.command', {
  failed: { en: 'Trip {trip}: {reason}', ja: '行程 {trip}: {reason}' },
  lastHour: {
    en: 'No --time was given, so the trips start at the last hour with readings, {time}.',
    ja: '--time の指定がないため、測定値のある最後の時刻 {time} に出発します。',
  },
  sketch: {
    en: 'No --streets were given, so these routes follow a sketch of central Tokyo.',
    ja: '--streets の指定がないため、東京都心の略図の上でルートを探します。',
  },
});
