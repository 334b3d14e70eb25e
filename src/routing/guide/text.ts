import { messages } from '../../core/messages';

export const DIRECTIONS = messages('route.direction', {
  start: {
    en: 'Head {compass, select, northEast {north-east} southEast {south-east} southWest {south-west} northWest {north-west} other {{compass}}} on {street}',
    ja: '{street}を{compass, select, north {北} northEast {北東} east {東} southEast {南東} south {南} southWest {南西} west {西} other {北西}}へ進む',
  },
  straight: { en: 'Continue on {street}', ja: '直進して{street}へ' },
  bearLeft: { en: 'Bear left onto {street}', ja: '斜め左に進んで{street}へ' },
  left: { en: 'Turn left onto {street}', ja: '左折して{street}へ' },
  bearRight: { en: 'Bear right onto {street}', ja: '斜め右に進んで{street}へ' },
  right: { en: 'Turn right onto {street}', ja: '右折して{street}へ' },
  back: { en: 'Turn back along {street}', ja: '折り返して{street}へ' },
  road: { en: 'the road', ja: '大通り' },
  sideStreet: { en: 'a side street', ja: '裏通り' },
  path: { en: 'a path', ja: '歩道' },
  steps: { en: 'the steps', ja: '階段' },
  bridge: { en: 'a bridge', ja: '橋' },
  tunnel: { en: 'an underpass', ja: '地下道' },
});
