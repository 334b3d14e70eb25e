import { messages } from '../../core/messages';

export const routeText = messages('route', {
  invitation: { en: 'Find a cleaner way there', ja: '空気のきれいな道を探す' },
  noRoute: { en: 'No route to offer', ja: 'ご案内できるルートがありません' },
  noStreets: { en: 'Routes need streets', ja: 'ルートを探すには道路データが必要です' },
  getStreets: {
    en: 'Turn on online maps, or add a street file of the city.',
    ja: 'オンライン地図をオンにするか、その都市の道路ファイルを追加してください。',
  },
  context: {
    en: '{example, select, yes {Example · } other {}}{role}: {duration}, {distance} · {time}',
    ja: '{example, select, yes {例・} other {}}{role} {duration} {distance}・{time} 発',
  },
  loadingStreets: { en: 'Reading the streets…', ja: '道路を読み込んでいます…' },
  planning: { en: 'Finding routes…', ja: 'ルートを探しています…' },
  training: {
    en: 'Estimating the air, to find cleaner routes…',
    ja: 'きれいなルートを探すため、大気を推定しています…',
  },
  mode: { en: 'How you travel', ja: '移動手段' },
  walk: { en: 'Walk', ja: '徒歩' },
  run: { en: 'Run', ja: 'ラン' },
  cycle: { en: 'Cycle', ja: '自転車' },
  cleanToo: { en: 'Clean too', ja: '空気もきれい' },
  noDetour: {
    en: 'No detour of up to {detour, number, percent} is expected to lower what you breathe.',
    ja: '{detour, number, percent} まで遠回りしても、吸い込む量は減らない見込みです。',
  },
  recommended: { en: 'Recommended', ja: 'おすすめ' },
  spared: {
    en: 'By estimate, {minutes, plural, one {a minute’s} other {# minutes’}} worth less traffic fumes.',
    ja: '吸い込む排ガスが、約 {minutes} 分ぶん少なくなる計算です。',
  },
  figures: { en: 'What you breathe, in figures', ja: '吸い込む量を数値で見る' },
  route: { en: 'Route', ja: 'ルート' },
  held: {
    en: 'Offline, so this is the route as planned for {time}.',
    ja: 'オフラインのため、{time} 発で計画したルートのままです。',
  },
  floodOtherTime: {
    en: 'No flood is known at {time}, so this route avoids none. It is first seen at {first}.',
    ja: '{time} 時点の浸水情報はないため、このルートは浸水を考慮していません。最初の情報は {first} のものです。',
  },
  risk: { en: 'Risk', ja: 'リスク' },
  same: { en: '≈ same', ja: 'ほぼ同じ' },
  congestion: { en: 'Congestion (estimate)', ja: '混雑（推定）' },
  avoid: { en: 'Avoid an area', ja: 'エリアを避ける' },
  gpx: { en: 'Save as GPX', ja: 'GPX で保存' },
  plannedFor: { en: 'Planned for {time}.', ja: '{time} 出発の計画です。' },
  simulatedAir: { en: 'The air data is simulated.', ja: '大気のデータは模擬データです。' },
  liveAir: {
    en: 'Air from {source, select, model {a coarse model (Open-Meteo, CAMS)} other {AEROS stations}}, as of {time}.',
    ja: '大気のデータは {time} 時点の{source, select, model {粗いモデル（Open-Meteo・CAMS）} other {そらまめくんの測定値}}です。',
  },
  options: { en: 'Time, risk and detour', ja: '時刻・リスク・遠回りの設定' },
  leaving: { en: 'Leaving at', ja: '出発時刻' },
  weighing: { en: 'Count as risk', ja: 'リスクとして数えるもの' },
  health: { en: 'All, by health effect', ja: '健康影響の合計' },
  sensitive: { en: 'Sensitive', ja: '敏感な方向け' },
  sensitiveHint: {
    en: 'Plans on the upper end of the estimate, as for asthma.',
    ja: 'ぜんそくのある方などのために、推定の上限で計画します。',
  },
  detour: { en: 'Longest detour', ja: '遠回りの上限' },
});

export const ROUTE_METHOD = messages('route.method', {
  dose: {
    en: 'A dose is time × breathing rate × predicted concentration, so a longer, cleaner street can mean a larger one.',
    ja: '吸い込む量は「時間 × 呼吸量 × 予測濃度」です。きれいでも長い道では、かえって増えることがあります。',
  },
  risk: {
    en: 'Risk adds up PM2.5, NO₂ and O₃ with the weights of Canada’s Air Quality Health Index, as the µg of NO₂ that would do the same harm. Other pollutants have no such weight, and count only on their own. It compares routes, and is no medical advice.',
    ja: 'リスクは、カナダの大気質健康指数の重みで PM2.5・NO₂・O₃ を合計し、同じ影響を持つ NO₂ の量（µg）で表したものです。ほかの物質には重みがなく、単独でのみ数えます。ルートを比べるための値で、医学的な助言ではありません。',
  },
  modest: {
    en: 'A side street cuts NO₂, barely changes PM2.5 and can raise O₃, so gains in total risk are small.',
    ja: '裏通りでは NO₂ は減りますが、PM2.5 はほとんど変わらず、O₃ は増えることもあります。そのため、リスク全体の差はわずかです。',
  },
  same: {
    en: 'The route with the lowest expected dose is recommended. Its gain is stated plainly when its 90% interval leaves out zero, “probably” from three chances in four, and “perhaps” below that. Errors common to both routes cancel.',
    ja: '吸い込む量の期待値が最も小さいルートをおすすめします。差の 90% 区間に 0 が含まれなければ言い切り、4 回に 3 回以上なら「見込み」、それ未満なら「かもしれません」と表します。両方のルートに共通する誤差は打ち消し合います。',
  },
  congestion: {
    en: 'Congestion is an estimate from road class, junctions, the hour and the measured roadside excess of NO₂, not a count of traffic. 100% is a main junction in the rush hour.',
    ja: '混雑は、道路の種類、交差点、時間帯、沿道の NO₂ の上乗せ分からの推定で、交通量の実測ではありません。ラッシュ時の大きな交差点が 100% です。',
  },
});
