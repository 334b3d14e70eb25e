import { messages } from '../core/messages';
import type { HazardKind } from './hazards/report';
import type { Role } from './plan';

export const ROLE_NAMES = messages<Role>('route.role', {
  fastest: { en: 'Fastest', ja: '最速' },
  'lowest-risk': { en: 'Lowest risk', ja: 'リスク最小' },
  'least-fumes': { en: 'Least fumes', ja: '排ガス最少' },
  balanced: { en: 'Balanced', ja: 'バランス' },
  'loop-1': { en: 'Loop 1', ja: '第1コース' },
  'loop-2': { en: 'Loop 2', ja: '第2コース' },
  'loop-3': { en: 'Loop 3', ja: '第3コース' },
  course: { en: 'Your course', ja: '自分のコース' },
});

export const FAILURES = messages('route.failure', {
  outsideMap: {
    en: 'The {end, select, from {start} via {via point} other {destination}} is outside the map: no usable street is near it.',
    ja: '{end, select, from {出発地} via {経由地} other {目的地}}が地図の範囲外です。近くに通れる道がありません。',
  },
  noWay: {
    en: 'There is no way through: the streets on the map do not join these two places.',
    ja: '通れるルートがありません。地図上の道では、この 2 地点はつながっていません。',
  },
  loopLength: {
    en: 'A loop can be from {least, number} to {most, number} m long.',
    ja: '周回コースの距離は {least, number} m から {most, number} m までです。',
  },
  noLoop: {
    en: 'The open streets here make no loop of about {kilometres, number} km. Try another distance or start.',
    ja: 'この付近の通れる道では、約 {kilometres, number} km の周回コースを作れません。距離か出発地を変えてください。',
  },
  courseOffMap: {
    en: 'Part of this course is outside the map, or far from any street on it.',
    ja: 'このコースの一部が地図の範囲外か、地図上の道から離れています。',
  },
  noWayRound: {
    en: 'There is no way through that keeps out of the area you drew.',
    ja: '指定したエリアを避けて通れるルートがありません。',
  },
  noDryWay: {
    en: 'There is no dry way: every route crosses flood water, so none is offered.',
    ja: '浸水を避けられるルートがありません。どの道も浸水域を通るため、案内できません。',
  },
  endFlooded: {
    en: 'There is no dry way: the {end, select, from {start} via {via point} other {destination}} is in flood water, so no route is offered.',
    ja: '浸水を避けられるルートがありません。{end, select, from {出発地} via {経由地} other {目的地}}が浸水域の中にあるため、案内できません。',
  },
});

export const NO_AIR = messages('route.noAir', {
  none: {
    en: 'No air data, so {round, select, yes {the air is left out} other {only the fastest route is shown}}.',
    ja: '大気のデータがないため、{round, select, yes {空気は考慮していません} other {最速のルートだけを表示します}}。',
  },
  place: {
    en: 'No air data within {kilometres} km of this trip, so {round, select, yes {the air is left out} other {only the fastest route is shown}}.',
    ja: 'このルートから {kilometres} km 以内に大気のデータがないため、{round, select, yes {空気は考慮していません} other {最速のルートだけを表示します}}。',
  },
  time: {
    en: 'No air data for this time, so {round, select, yes {the air is left out} other {only the fastest route is shown}}.',
    ja: 'この時刻の大気のデータがないため、{round, select, yes {空気は考慮していません} other {最速のルートだけを表示します}}。',
  },
  pollutant: {
    en: 'No air data for {pollutant}, so routes cannot be ranked by it.',
    ja: '{pollutant} のデータがないため、{pollutant} ではルートを比べられません。',
  },
  far: {
    en: 'The nearest reading is {kilometres} km away, so the air on these streets is only a guess.',
    ja: '最も近い測定地点は {kilometres} km 先のため、この付近の空気は大まかな推測です。',
  },
  health: {
    en: 'Nothing measured here has a weight in the health index, so {pollutant} counts as the risk.',
    ja: '測定された物質には健康指数の重みがないため、{pollutant} をリスクとして数えます。',
  },
});

const avoids = messages<HazardKind>('route.avoids', {
  flooded: {
    en: 'Avoids {metres, number} m of flooded street on the usual way.',
    ja: 'いつもの道の浸水区間 {metres, number} m を避けています。',
  },
  suspected: {
    en: 'Avoids {metres, number} m of street that may be flooded.',
    ja: '浸水のおそれがある区間 {metres, number} m を避けています。',
  },
  bridge: { en: 'Avoids a bridge over flood water.', ja: '浸水域にかかる橋を避けています。' },
  drawn: { en: 'Keeps out of the area you drew.', ja: '指定したエリアを避けています。' },
});

const enters = messages('route.enters', {
  suspected: {
    en: 'Takes {metres, number} m of street that may be flooded. Turn back if you see water.',
    ja: '浸水のおそれがある区間を {metres, number} m 通ります。水が見えたら引き返してください。',
  },
  bridge: {
    en: 'Crosses flood water on a bridge, which may be closed.',
    ja: '浸水域にかかる橋を渡ります。通行止めの場合があります。',
  },
  drawn: {
    en: 'Takes {metres, number} m in the area you drew, because the trip starts or ends there.',
    ja: '出発地か目的地が指定したエリアの中にあるため、エリア内を {metres, number} m 通ります。',
  },
});

export const HAZARD_TEXT = { avoids, enters: { ...enters, flooded: enters.suspected } };

const LONGER = {
  en: '{minutes, plural, =0 {Under a minute} other {# min}} longer',
  ja: '{minutes, plural, =0 {時間はほぼ同じで} other {# 分の遠回りで}}',
};

const BY =
  '{sureness, select, same {about the same} other {{sureness, select, probable {probably } possible {perhaps } other {}}{share, number, percent} {way}}}';

const hedged = (stem: string, plain: string): string =>
  `{sureness, select, clear {${stem}ます} probable {${plain}見込みです} other {${plain}かもしれません}}`;

export const SENTENCES = messages('route.sentence', {
  slower: { en: `${LONGER.en}, {change}.`, ja: `${LONGER.ja}、{change}。` },
  tradeOff: { en: `${LONGER.en}, {change}, but {loss}.`, ja: `${LONGER.ja}、{change}が、{loss}。` },
  pollutant: {
    en: `${BY} {pollutant} breathed`,
    ja: `吸い込む {pollutant} {sureness, select, same {はほぼ同じです} other {が {share, number, percent} {way, select, less {${hedged('減り', '減る')}} other {${hedged('増え', '増える')}}}}}`,
  },
  risk: {
    en: `${BY} health risk`,
    ja: `健康リスク{sureness, select, same {はほぼ同じです} other {が {share, number, percent} {way, select, less {${hedged('下がり', '下がる')}} other {${hedged('上がり', '上がる')}}}}}`,
  },
  fastest: { en: 'The quickest way there.', ja: 'いちばん早く着くルートです。' },
  cleanest: {
    en: 'The fastest route is also the cleanest.',
    ja: '最速のルートが、いちばん空気のきれいなルートです。',
  },
  unknown: {
    en: 'The quickest way there. No reading is near enough to say that it is the cleanest.',
    ja: 'いちばん早く着くルートです。近くに測定値がないため、空気が最もきれいかどうかはわかりません。',
  },
  asClean: {
    en: 'The fastest route is about as clean as any other.',
    ja: '最速のルートでも、空気のきれいさはほかとほぼ同じです。',
  },
});

export const LOOP_WORDS = messages('route.loop', {
  shape: {
    en: '{kilometres, number, ::.0}\u00a0km with {turns, plural, =0 {no turns} one {# turn} other {# turns}} and {crossings, plural, =0 {no main road} one {# main road} other {# main roads}} to cross.',
    ja: '{kilometres, number, ::.0}\u00a0km、{turns, plural, =0 {曲がり角なし} other {曲がり角 # 回}}、大通りの横断{crossings, plural, =0 {なし} other { # 回}}。',
  },
  cleanest: {
    en: 'The cleanest of these loops: {shape}',
    ja: '候補の中で空気がいちばんきれいなコースです。{shape}',
  },
  other: { en: '{shape} For its length, {change}.', ja: '{shape}同じ距離あたりで、{change}。' },
  retraces: {
    en: 'Every loop from here doubles back. This one does so for {share, number, percent} of its length.',
    ja: 'ここからのコースはどれも同じ道を戻ります。このコースでは全体の {share, number, percent} です。',
  },
  unlike: {
    en: 'The course is {drawn, number, ::.0}\u00a0km, but {matched, number, ::.0}\u00a0km along the streets of the map, which these figures are for.',
    ja: 'コースは {drawn, number, ::.0}\u00a0km ですが、地図上の道に沿うと {matched, number, ::.0}\u00a0km になります。数値は地図上の道のものです。',
  },
});

export const SURENESS = messages('route.sureness', {
  clear: {
    en: 'An estimate, but very likely a real gain: between {least, number, percent} and {most, number, percent}.',
    ja: '推定値ですが、実際に減る可能性が高いルートです（{least, number, percent}〜{most, number, percent}）。',
  },
  probable: {
    en: 'An estimate: at least three chances in four that it really is cleaner.',
    ja: '推定値です。実際にきれいな可能性は 4 回に 3 回以上です。',
  },
  possible: {
    en: 'An estimate: more likely cleaner than not, but it could be either.',
    ja: '推定値です。きれいな可能性のほうが高いものの、はっきりしません。',
  },
});
