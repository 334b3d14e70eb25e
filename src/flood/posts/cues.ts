export interface Cue {
  /** What it adds to the log-odds of a flood photo when it is in the title. */
  weight: number;
  /** Counts only in a post that speaks of flooding. */
  needsFlooding?: boolean;
  /** Separated by commas. Where phrases overlap the longest wins, so "flood light" hides "flood". */
  phrases: string;
}

/** The untrained rules for words. They ask what the photo shows, not what the post is about. */
export const CUES = {
  underWater: {
    weight: 3,
    phrases: `flooded, flooding, floodwater, floodwaters, flood water, flood waters, in flood, flash flood,
      inundated, submerged, swamped, under water, waterlogged, burst its banks, burst their banks,
      broke its banks, broken its banks, over its banks, overflowed its banks, water over the road,
      water over road, 冠水, 浸水, 水没, 氾濫, 決壊, 越水, 水浸し, 水びたし, 川のよう,
      inundado, inundada, inondé, inondée, allagato, allagata, überflutet, überschwemmt, alagado, alagada`,
  },
  flood: {
    weight: 2.5,
    phrases: `flood, floods, inundation, deluge, high water, storm surge, 洪水, 水害, 高潮, 増水, 出水, こうずい,
      hochwasser, überschwemmung, inondation, inondations, crue, inundación, inundaciones, riada, enchente,
      inundação, alluvione, acqua alta, overstroming, hoogwater, banjir, powódź, povodeň, árvíz, наводнение`,
  },
  waterLevel: {
    weight: 0.75,
    phrases: `water, waters, underwater, rising, risen, rose, crest, crested, cresting, peak, swollen, overflow,
      overflowing, overflowed, knee deep, waist deep, ankle deep, wading, wade, stranded, cut off, impassable,
      road closed, evacuated, evacuation, rescue, sandbags, normally, usually, high tide, king tide,
      水位, 濁流, 膝まで, ひざまで, 腰まで, 通行止め, 通れ, 立ち往生, 孤立, 避難, 救助, 土のう, 土嚢, あふれ, 溢れ`,
  },
  dryPlace: {
    weight: 0.75,
    needsFlooding: true,
    phrases: `street, streets, st, road, roads, rd, avenue, ave, lane, highway, underpass, subway, car, cars,
      parking, house, houses, home, homes, shop, shops, downtown, town, village, neighbourhood, neighborhood,
      yard, backyard, garden, park, playground, bench, path, footpath, sidewalk, pavement, field, fields, farm,
      farmland, 道路, 通り, 交差点, 歩道, アンダーパス, 車, 住宅, 家, 床上, 床下, 店, 駅, 公園, 田んぼ, 畑`,
  },
  weather: {
    weight: 0.5,
    phrases: `rain, rains, rainfall, downpour, storm, hurricane, typhoon, cyclone, monsoon, river, creek,
      大雨, 豪雨, 台風, 線状降水帯, 河川, 川`,
  },
  aftermath: {
    weight: -1.25,
    phrases: `aftermath, after the flood, after the floods, after the flooding, post flood, damage, damaged,
      destroyed, destruction, debris, rubble, mud, silt, mould, mold, cleanup, clean up, cleaning, repair,
      repairs, rebuilding, rebuilt, reconstruction, restoration, recovery, receded, washed out, washed away,
      erosion, 片付け, 片づけ, 復旧, 復興, 泥かき, がれき, 瓦礫, 爪痕, 水が引`,
  },
  indoors: {
    weight: -1,
    phrases: `relief, volunteer, volunteers, donation, donations, fundraiser, charity, appeal, shelter, meeting,
      conference, briefing, minister, governor, mayor, insurance, map, drill, exercise, training, preparing,
      preparation, basement, bathroom, kitchen, carpet, ceiling, leak, pipe,
      ボランティア, 募金, 義援金, 支援, 避難所, 会議, 講演, 保険, 訓練, 対策, 備え, 水漏れ`,
  },
  past: {
    weight: -1.5,
    phrases: `memorial, monument, plaque, museum, exhibition, anniversary, history, historical, years ago,
      marker, markers, flood mark, flood marks, flood line, flood level, flood levels, high water mark,
      great flood, before the flood, previous, 記念, 慰霊, 石碑, 資料館, 博物館, 歴史, 年前, 昔, 浸水深, 水位標`,
  },
  defence: {
    weight: -0.5,
    phrases: `flood plain, flood plains, floodplain, floodplains, flood wall, floodwall, flood gate, flood gates,
      floodgate, floodgates, flood barrier, flood defence, flood defences, flood defense, flood control,
      flood protection, flood channel, floodway, flood zone, flood risk, flood prone, flood warning, flood watch,
      flood insurance, dam, spillway, weir, 洪水対策, 洪水注意報, 洪水警報, 洪水ハザードマップ, ハザードマップ,
      浸水想定, 浸水対策, 氾濫原, 洪水調節, 洪水吐, 調整池, 遊水地, 放水路, 水門, ダム`,
  },
  otherSense: {
    weight: -2,
    phrases: `floodlight, floodlights, floodlit, floodlighting, flood light, flood lights, flood lit, flood lamp,
      flood lighting, flood of light, flood of tears, flood of memories, flood of emails, flood of people,
      flood of colour, flood of color, flooded with light, flooded with sunlight, flooded with emails,
      flooded with messages, flooded with memories, light flooding, light floods, sunlight flooding,
      flooding back, flood tide, flood building, mr flood, mrs flood, noah, halo,
      フラッドライト, 投光器, 光の洪水, 情報の洪水, 音の洪水, 情報の氾濫, 情報が氾濫, 涙の洪水`,
  },
  usualWater: {
    weight: -1,
    phrases: `lake, loch, pond, reservoir, waterfall, falls, rapids, canyon, gorge, sea, ocean, beach, harbour,
      harbor, marina, canal, fountain, swimming pool, aquarium, marsh, wetland, swamp, paddy, rice field,
      rice fields, quarry, scuba, diving, cruise, 湖, 池, 滝, 海, 港, 運河, 噴水, プール, 水族館, 湿原, 水田, 屋形船`,
  },
  otherSubject: {
    weight: -1,
    phrases: `portrait, wedding, party, concert, band, festival, stadium, art, painting, sculpture, graffiti,
      lego, toy, game, macro, flower, flowers, bird, birds, insect, dog, cat, food, snow, desert,
      ライブ, 祭り, 結婚式, 花火, 桜, 猫, 犬, ランチ, 雪`,
  },
} satisfies Record<string, Cue>;

export type CueName = keyof typeof CUES;

export const FLOODING_CUES: readonly CueName[] = ['underWater', 'flood'];

/** English denies a flood before the word, and Japanese after it. */
export const DENIAL_BEFORE =
  /(^| )(no|not|never|without|isn t|wasn t|didn t|hasn t|aren t)( (?!way|one)\w+)?$/;
export const DENIAL_AFTER =
  /^(の心配|の被害|被害)?[はもが]?(なし|無し|な[いかく]|ありません|して?い?な[いかく]|して?い?ません)/;
