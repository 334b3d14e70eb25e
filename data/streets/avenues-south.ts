import type { SketchStreet } from '../types';

/** Main roads of Shiba, Azabu, Aoyama and the bay. */
export const AVENUES_SOUTH: SketchStreet[] = [
  [
    'Sakurada-dori',
    '桜田通り',
    'trunk',
    `Sakuradamon > Kasumigaseki 1-chome > Kasumigaseki 2-chome > Toranomon > Toranomon 3-chome >
    35.6645 139.7465 > Kamiyacho > 35.6608 139.7432 > Iikura > Akabanebashi > Mita 2-chome >
    35.6479 139.7410 > 35.6457 139.7395 > Gyoranzaka-shita > Shirokane 1-chome > Seishoko-mae >
    35.6320 139.7295 > 35.6262 139.7240`,
  ],
  [
    'Daiichi-Keihin',
    '第一京浜',
    'trunk',
    `Shimbashi > Higashi-Shimbashi > Hamamatsucho 1-chome > Daimon > Kanasugibashi > Shiba 4-chome >
    Shiba 5-chome > Fudanotsuji > 35.6430 139.7424 > Sengakuji > Shinagawa Ekimae > 35.6220 139.7385`,
  ],
  [
    'Mita-dori',
    '三田通り',
    'secondary',
    'Mita 2-chome > Fudanotsuji > 35.6436 139.7443 > 35.6427 139.7456 > Yachiyobashi',
  ],
  [
    'Kaigan-dori',
    '海岸通り',
    'primary',
    `Horaibashi > Shiodome > 35.6592 139.7596 > 35.6574 139.7602 > Takeshiba > 35.6528 139.7601 > Hinode >
    35.6473 139.7577 > 35.6429 139.7554 > 35.6380 139.7529 > 35.6230 139.7500`,
  ],
  ['Kyu-Kaigan-dori', '旧海岸通り', 'secondary', 'Shiba 4-chome > 35.6473 139.7577'],
  [
    'Shintora-dori',
    '新虎通り',
    'secondary',
    `Tokkyocho-mae > 35.6690 139.7474 > 35.6672 139.7487 > Atago 1-chome > Shimbashi 4-chome >
    Higashi-Shimbashi > 35.6635 139.7608 > Shiodome`,
  ],
  [
    'Kanni-dori',
    '環二通り',
    'primary',
    `35.6632 139.7668 > 35.6613 139.7689 > 35.6599 139.7700 = 35.6582 139.7721 > Kachidoki Rikkyo >
    35.6550 139.7756 > Harumi 5-chome > 35.6510 139.7795 = 35.6468 139.7830 > Shijo-mae > 35.6365 139.7915`,
  ],
  [
    'Ariake-dori',
    '有明通り',
    'secondary',
    'Harumi 3-chome > 35.6532 139.7840 = 35.6500 139.7873 > Harumi-ohashi Minamizume > 35.6385 139.7968',
  ],
  ['Daimon-dori', '大門通り', 'tertiary', 'Zojoji-mae > Daimon > Takeshiba'],
  [
    'Onarimon-dori',
    '御成門通り',
    'tertiary',
    'Kamiyacho > Shiba-koen 3-chome > Onarimon > Hamamatsucho 1-chome',
  ],
  [
    'Roppongi-dori',
    '六本木通り',
    'primary',
    `Kokkai-mae > Zaimusho-ue > 35.6723 139.7461 > 35.6718 139.7440 > Tameike > Roppongi 2-chome >
    Roppongi > Roppongi 6-chome > Nishi-Azabu > Takagicho > Shibuya 2-chome > Shibuya-sho-mae`,
  ],
  [
    'Aoyama-dori',
    '青山通り',
    'trunk',
    `Miyakezaka > Hirakawacho > Akasaka-mitsuke > Toyokawa Inari-mae > 35.6748 139.7307 > Aoyama 1-chome >
    Aoyama 2-chome > Gaienmae > 35.6699 139.7168 > Minami-Aoyama 3-chome > Omotesando >
    Minami-Aoyama 5-chome > Miyamasuzaka-ue > 35.6583 139.7044 > Shibuya-sho-mae`,
  ],
  ['Tamagawa-dori', '玉川通り', 'trunk', 'Shibuya-sho-mae > Dogenzaka-ue > Shinsencho > 35.6527 139.6897'],
  [
    'Azabu-dori',
    '麻布通り',
    'primary',
    `Roppongi 2-chome > 35.6650 139.7387 > Iikura-Katamachi > 35.6585 139.7365 > Ichinohashi > Ninohashi >
    35.6476 139.7367 > Furukawabashi > Shirokane 1-chome`,
  ],
  [
    'Loop 3 (Azabu)',
    '環状三号線（麻布）',
    'secondary',
    `Aoyama 1-chome > 35.6712 139.7244 > 35.6702 139.7237 > Aoyama Bochi-shita > 35.6625 139.7270 >
    Roppongi 6-chome > 35.6602 139.7319 > 35.6578 139.7327 > Toriizaka-shita > Ichinohashi >
    35.6552 139.7420 > Akabanebashi > 35.6542 139.7473 > Shiba Park`,
  ],
  [
    'Gaien-higashi-dori',
    '外苑東通り',
    'secondary',
    `Iikura > Iikura-Katamachi > Roppongi 5-chome > Roppongi > 35.6669 139.7275 > Nogizaka >
    35.6721 139.7261 > 35.6731 139.7256`,
  ],
  [
    'Gaien-nishi-dori',
    '外苑西通り',
    'secondary',
    `Tengenjibashi > Hiroobashi > 35.6540 139.7224 > 35.6566 139.7238 > Nishi-Azabu > 35.6613 139.7231 >
    35.6628 139.7209 > 35.6664 139.7205 > 35.6675 139.7194 > Minami-Aoyama 3-chome > Jingumae 3-chome >
    Senjuin > Kannonbashi > Gaienbashi > 35.6830 139.7159 > Yotsuya 4-chome > 35.6897 139.7156 >
    Tomihisacho-nishi`,
  ],
  [
    'Akasaka-dori',
    '赤坂通り',
    'tertiary',
    `Sanno-shita > Akasaka 5-chome > 35.6692 139.7327 > Nogizaka > Aoyama Bochi-shita > Aoyama Cemetery >
    35.6640 139.7188 > Nezu Museum`,
  ],
  [
    'Omotesando Avenue',
    '表参道通り',
    'secondary',
    `Nezu Museum > Omotesando > Jingumae > Jingubashi > 35.6685 139.7003 > 35.6683 139.6975 >
    35.6681 139.6932 > Yoyogi Koen Koban-mae > Tomigaya`,
  ],
  ['Kotto-dori', '骨董通り', 'tertiary', 'Minami-Aoyama 5-chome > 35.6612 139.7138 > Takagicho'],
  [
    'Komazawa-dori',
    '駒沢通り',
    'secondary',
    `35.6587 139.7150 > Higashi 4-chome > 35.6515 139.7125 > Shibuyabashi > Ebisu Ekimae >
    35.6462 139.7075 > Yarigasaki`,
  ],
  [
    'Kyu-Yamate-dori',
    '旧山手通り',
    'secondary',
    `Yarigasaki > 35.6490 139.6988 > Shinsencho > 35.6577 139.6909 > 35.6620 139.6877 > Tomigaya >
    35.6780 139.6880 > 35.6822 139.6886`,
  ],
  [
    'Dogenzaka and Miyamasuzaka',
    '道玄坂・宮益坂',
    'tertiary',
    'Dogenzaka-ue > 35.6592 139.6985 > Shibuya Scramble > Miyamasuzaka-shita > Miyamasuzaka-ue',
  ],
  [
    'Inokashira-dori',
    '井ノ頭通り',
    'tertiary',
    'Shibuya Scramble > 35.6613 139.6985 > 35.6637 139.6955 > Yoyogi Koen Koban-mae',
  ],
  [
    'Fire-dori',
    'ファイヤー通り',
    'tertiary',
    'Shibuya Scramble > Jinnan 1-chome > 35.6660 139.7016 > 35.6688 139.7012',
  ],
  [
    'Hachiman-dori',
    '八幡通り',
    'tertiary',
    `Miyamasuzaka-ue > 35.6612 139.7075 > Shibuya 2-chome > Namikibashi > 35.6508 139.7033 >
    35.6481 139.7006`,
  ],
  [
    'Sendaizaka',
    '仙台坂',
    'tertiary',
    `Hiroobashi > 35.6511 139.7255 > 35.6520 139.7284 > Sendaizaka-ue > Ninohashi > 35.6521 139.7412 >
    35.6519 139.7450`,
  ],
  ['Gyoranzaka', '魚籃坂', 'tertiary', 'Gyoranzaka-shita > Isarago > Sengakuji'],
  ['Harumi Wharf Road', '晴海埠頭通り', 'tertiary', 'Harumi 3-chome > Harumi 5-chome > 35.6504 139.7746'],
  [
    'Toyosu Market Road',
    '豊洲市場通り',
    'secondary',
    `Toyosu Ekimae > 35.6520 139.7927 > Harumi-ohashi Minamizume > Shijo-mae > 35.6422 139.7803 >
    35.6392 139.7797 > 35.6345 139.7815 > Daiba`,
  ],
  [
    'Wangan Road',
    '湾岸道路',
    'trunk',
    '35.6235 139.7725 > Daiba > 35.6365 139.7915 > 35.6385 139.7968 > Shinonome > 35.6444 139.8128',
  ],
  [
    'Gaien-higashi-dori (Yotsuya)',
    '外苑東通り（四谷）',
    'secondary',
    `Aoyama 1-chome > 35.6743 139.7232 > 35.6750 139.7222 > Gondawara > Shinanomachi > Samoncho >
    Yotsuya 3-chome > 35.6891 139.7205 > 35.6916 139.7234 > Kappazaka > 35.6958 139.7250 >
    Ichigaya-Yanagicho > Bentencho > Tsurumakicho`,
  ],
  ['Edogawabashi-dori', '江戸川橋通り', 'tertiary', 'Ushigome-Tenjincho > Edogawabashi'],
];
