import { messages } from '../../core/messages';

export const DIRECTIONS = messages('route.direction', {
  start: {
    en: 'Head {compass, select, northEast {north-east} southEast {south-east} southWest {south-west} northWest {north-west} other {{compass}}} on {street}{towards}',
    ja: '{street}を{compass, select, north {北} northEast {北東} east {東} southEast {南東} south {南} southWest {南西} west {西} other {北西}}へ進む{towards}',
  },
  straight: { en: 'Continue{at} on {street}{towards}', ja: '{at}直進して{street}へ{towards}' },
  bearLeft: { en: 'Bear left{at} onto {street}{towards}', ja: '{at}斜め左に進んで{street}へ{towards}' },
  left: { en: 'Turn left{at} onto {street}{towards}', ja: '{at}左折して{street}へ{towards}' },
  bearRight: { en: 'Bear right{at} onto {street}{towards}', ja: '{at}斜め右に進んで{street}へ{towards}' },
  right: { en: 'Turn right{at} onto {street}{towards}', ja: '{at}右折して{street}へ{towards}' },
  back: { en: 'Turn back{at} along {street}{towards}', ja: '{at}折り返して{street}へ{towards}' },
  at: { en: ' at {place}', ja: '{place}のところで' },
  past: { en: ' past {place}', ja: '{place}の前を' },
  towards: { en: ', towards {place}', ja: '（{place}方面）' },
  road: { en: 'the road', ja: '大通り' },
  sideStreet: { en: 'a side street', ja: '裏通り' },
  path: { en: 'a path', ja: '歩道' },
  steps: { en: 'the steps', ja: '階段' },
  bridge: { en: 'a bridge', ja: '橋' },
  tunnel: { en: 'an underpass', ja: '地下道' },
});
