import type { SketchStreet } from '../types';

/** Main roads of Asakusa and of the wards across the Sumida. */
export const AVENUES_EAST: SketchStreet[] = [
  [
    'Asakusa-dori',
    '浅草通り',
    'secondary',
    `Ueno Ekimae > Inaricho > Kikuyabashi > Kotobuki 4-chome > Komagata = Komagatabashi-higashi >
    Azumabashi 1-chome > 35.7085 139.8022 > Honjo-Azumabashi > Oshiage Ekimae > 35.7076 139.8190 >
    35.7049 139.8258`,
  ],
  [
    'Kaminarimon-dori',
    '雷門通り',
    'tertiary',
    'Asakusa 1-chome > Kaminarimon > Azumabashi = Azumabashi-higashi > 35.7085 139.8022',
  ],
  [
    'Kokusai-dori',
    '国際通り',
    'secondary',
    `Kuramae 2-chome > Kotobuki 3-chome > Kotobuki 4-chome > Asakusa 1-chome > 35.7140 139.7925 >
    Nishi-Asakusa 3-chome > 35.7188 139.7926 > Senzoku 1-chome > Minowa`,
  ],
  [
    'Kototoi-dori',
    '言問通り',
    'secondary',
    `Nishikata > 35.7115 139.7550 > 35.7147 139.7575 > Hongo-Yayoi > 35.7157 139.7616 > Nezu 1-chome >
    35.7207 139.7694 > Ueno-Sakuragi > 35.7220 139.7736 > 35.7236 139.7760 > Uguisudani >
    35.7207 139.7813 > Iriya > Kappabashi > Nishi-Asakusa 3-chome > Umamichi > Kototoibashi-nishi =
    35.7135 139.8044 > Kototoibashi-higashi`,
  ],
  [
    'Kuramaebashi-dori',
    '蔵前橋通り',
    'primary',
    `Yushima 1-chome > 35.7032 139.7655 > 35.7028 139.7668 > Tsumakoizaka > Suehirocho > Taito 1-chome >
    Torigoe 1-chome > 35.7017 139.7862 > Kuramae 1-chome > Kuramaebashi-nishi = Kuramaebashi-higashi >
    35.7003 139.7955 > Ishiwara 1-chome > Ishiwara 3-chome > Taihei 4-chome > Kameido 4-chome`,
  ],
  [
    'Dote-dori',
    '土手通り',
    'tertiary',
    'Azumabashi > 35.7127 139.7979 > Umamichi > 35.7209 139.8001 > Yoshiwara Omon > 35.7288 139.7937',
  ],
  [
    'Yoshino-dori',
    '吉野通り',
    'secondary',
    `Kototoibashi-nishi > 35.7205 139.8019 > 35.7255 139.8012 > Namidabashi > 35.7318 139.7981 >
    35.7366 139.7967`,
  ],
  [
    'Meiji-dori (east)',
    '明治通り（東）',
    'primary',
    `35.7360 139.7800 > 35.7343 139.7864 > 35.7324 139.7878 > Ozeki-yokocho > 35.7288 139.7937 >
    Namidabashi > 35.7291 139.8015 > Shirahigebashi-nishi = 35.7277 139.8111 > Shirahigebashi-higashi >
    Higashi-Mukojima > 35.7115 139.8289 > 35.7049 139.8258 > Kameido 4-chome > Kameido Ekimae >
    Nishi-Ojima > 35.6838 139.8268 > 35.6811 139.8276 > 35.6771 139.8271 > Nisso-bashi`,
  ],
  ['Mito-kaido', '水戸街道', 'trunk', 'Kototoibashi-higashi > Mukojima 3-chome > Higashi-Mukojima'],
  [
    'Bokutei-dori',
    '墨堤通り',
    'tertiary',
    `Azumabashi-higashi > 35.7110 139.8014 > 35.7135 139.8044 > Sakurabashi-higashi > 35.7184 139.8094 >
    35.7210 139.8114 > 35.7240 139.8127 > Shirahigebashi-higashi`,
  ],
  [
    'Keiyo Road',
    '京葉道路',
    'trunk',
    `Ryogokubashi-nishi = Ryogokubashi-higashi > Ryogoku 2-chome > Midori 1-chome > Midori 3-chome >
    Kinshicho Ekimae > 35.6962 139.8190 > Kameido Ekimae`,
  ],
  [
    'Kiyosumi-dori',
    '清澄通り',
    'secondary',
    `Azumabashi 1-chome > Honjo 1-chome > Ishiwara 1-chome > Midori 1-chome > Morishita >
    Kiyosumi 3-chome > 35.6796 139.7990 > 35.6758 139.7965 > Fukagawa 1-chome > Monzen-nakacho >
    Etchujima > 35.6677 139.7892 = 35.6666 139.7877 > Tsukuda 2-chome > Hatsumibashi >
    Tsukishima 3-chome > Kachidoki Ekimae > Kachidoki Rikkyo`,
  ],
  [
    'Mitsume-dori',
    '三ツ目通り',
    'primary',
    `Kototoibashi-higashi > 35.7102 139.8042 > Honjo-Azumabashi > Honjo 3-chome > Ishiwara 3-chome >
    Midori 3-chome > Kikukawa > Shirakawa 3-chome > Kiba 3-chome > Kiba 5-chome > 35.6670 139.8053 >
    35.6625 139.8055 > 35.6592 139.8076 > 35.6558 139.8111 > Tatsumi > 35.6444 139.8128`,
  ],
  [
    'Yotsume-dori',
    '四ツ目通り',
    'secondary',
    `Oshiage Ekimae > Yokokawa > Taihei 4-chome > Kinshicho Ekimae > Sumiyoshi > Ogibashi 2-chome >
    Toyo 6-chome > Toyocho Ekimae`,
  ],
  [
    'Kasaibashi-dori',
    '葛西橋通り',
    'secondary',
    `Eitai 2-chome > Fukagawa 1-chome > Kiba 3-chome > Toyo 6-chome > 35.6759 139.8207 > 35.6749 139.8267`,
  ],
  ['Edagawa-dori', '枝川通り', 'secondary', 'Toyosu Ekimae > Edagawa > 35.6612 139.8041 > 35.6625 139.8055'],
  ['Nikko-kaido', '日光街道', 'trunk', 'Ozeki-yokocho > 35.7325 139.7928 > 35.7366 139.7967'],
  [
    'Hashiba-dori',
    '橋場通り',
    'tertiary',
    'Kototoibashi-nishi > 35.7190 139.8048 > 35.7210 139.8068 > 35.7245 139.8076 > Shirahigebashi-nishi',
  ],
];
