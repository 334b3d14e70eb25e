import { messages } from '../../core/messages';

export const text = messages('route.command', {
  failed: { en: 'Trip {trip}: {reason}', ja: '行程 {trip}: {reason}' },
  halfPosition: {
    en: '{path}: trip {trip} needs both {stop}_lat and {stop}_lon.',
    ja: '{path}: 行程 {trip} には {stop}_lat と {stop}_lon の両方が必要です。',
  },
  noDestination: {
    en: '{path}: trip {trip} needs to_lat and to_lon or, for a round trip with no via point, metres.',
    ja: '{path}: 行程 {trip} には to_lat と to_lon が必要です（経由地のない周回コースなら metres）。',
  },
  lastHour: {
    en: 'No --time was given, so the trips start at the last hour with readings, {time}.',
    ja: '--time の指定がないため、測定値のある最後の時刻 {time} に出発します。',
  },
  sketch: {
    en: 'No --streets were given, so these routes follow a sketch of central Tokyo.',
    ja: '--streets の指定がないため、東京都心の略図の上でルートを探します。',
  },
});
