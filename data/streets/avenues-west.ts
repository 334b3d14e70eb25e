import type { SketchStreet } from '../types';

/** Main roads of Shinjuku, Ushigome and Bunkyo. */
export const AVENUES_WEST: SketchStreet[] = [
  [
    'Meiji-dori',
    '明治通り',
    'primary',
    `Furukawabashi > 35.6472 139.7335 > Shinohashi > 35.6467 139.7250 > Tengenjibashi > 35.6488 139.7187 >
    35.6483 139.7145 > Shibuyabashi > 35.6513 139.7091 > 35.6535 139.7086 > Namikibashi >
    Shibuya-sho-mae > Miyamasuzaka-shita > Miyashita Park > 35.6650 139.7027 > Jingumae >
    Takeshita-guchi > 35.6723 139.7081 > Sendagaya Shogakko > 35.6775 139.7061 > Kitasando >
    35.6838 139.7045 > 35.6879 139.7029 > Shinjuku 4-chome > Shinjuku 3-chome > Shinjuku 5-chome >
    Shinjuku 6-chome > Shinjuku 7-chome > Okubo 2-chome > 35.7084 139.7092 > Babaguchi > Takatobashi >
    35.7190 139.7135 > 35.7245 139.7113 > 35.7300 139.7130`,
  ],
  [
    'Shinjuku-dori',
    '新宿通り',
    'trunk',
    `Hanzomon > Kojimachi 1-chome > Kojimachi 4-chome > 35.6841 139.7347 > Kojimachi 6-chome >
    Yotsuya-mitsuke > Yotsuya 2-chome > 35.6880 139.7220 > Yotsuya 3-chome > Yotsuya 4-chome`,
  ],
  [
    'Shinjuku-dori (Shinjuku)',
    '新宿通り（新宿）',
    'tertiary',
    `Yotsuya 4-chome > Shinjuku 1-chome > Shinjuku 2-chome > Shinjuku 3-chome > Shinjuku Higashiguchi >
    Shinjuku Ogado`,
  ],
  [
    'Koshu-kaido',
    '甲州街道',
    'trunk',
    'Shinjuku 4-chome > Nishi-Shinjuku 1-chome > 35.6868 139.6945 > Nishi-Sandoguchi > 35.6822 139.6886',
  ],
  ['Ome-kaido', '青梅街道', 'primary', 'Shinjuku Ogado > 35.6933 139.6967 > 35.6960 139.6880'],
  [
    'Otakibashi-dori',
    '小滝橋通り',
    'secondary',
    `Nishi-Shinjuku 1-chome > Shinjuku Ogado > Kita-Shinjuku Hyakunincho > 35.7018 139.6957 >
    35.7095 139.6938`,
  ],
  [
    'Shokuan-dori',
    '職安通り',
    'secondary',
    `Kita-Shinjuku Hyakunincho > 35.6982 139.7044 > Shinjuku 7-chome > Nukebenten > 35.6979 139.7148 >
    35.6993 139.7185 > Wakamatsucho`,
  ],
  [
    'Okubo-dori',
    '大久保通り',
    'secondary',
    `35.7018 139.6957 > Okubo 2-chome > 35.7014 139.7135 > 35.7011 139.7177 > Wakamatsucho >
    Ichigaya-Yanagicho > 35.6991 139.7301 > Ushigome-Kitamachi > Kagurazaka-ue > 35.7035 139.7411 >
    Iidabashi`,
  ],
  ['Yochomachi-dori', '余丁町通り', 'secondary', 'Nukebenten > 35.6948 139.7176 > Akebonobashi'],
  [
    'Waseda-dori',
    '早稲田通り',
    'secondary',
    `35.7095 139.6938 > 35.7116 139.6970 > Takadanobaba Ekimae > 35.7119 139.7078 > Babaguchi >
    35.7099 139.7137 > Nishi-Waseda > Babashitacho > 35.7059 139.7201 > 35.7054 139.7250 > Bentencho >
    Ushigome-Tenjincho > 35.7036 139.7359 > Kagurazaka-ue`,
  ],
  [
    'Mejiro-dori',
    '目白通り',
    'primary',
    `Kudanshita > Iidabashi 1-chome > 35.7008 139.7475 > Iidabashi > Omagari > 35.7092 139.7345 >
    Edogawabashi > 35.7122 139.7310 > 35.7122 139.7276 > 35.7151 139.7247 > 35.7168 139.7184 >
    35.7190 139.7135 > 35.7226 139.7046 > 35.7219 139.6970`,
  ],
  [
    'Shin-Mejiro-dori',
    '新目白通り',
    'primary',
    `Edogawabashi > Tsurumakicho > 35.7122 139.7177 > 35.7129 139.7143 > Takatobashi > 35.7163 139.7038 >
    35.7168 139.6950`,
  ],
  ['Otowa-dori', '音羽通り', 'secondary', '35.7122 139.7310 > Gokokuji-mae'],
  [
    'Kasuga-dori',
    '春日通り',
    'primary',
    `35.7290 139.7250 > 35.7257 139.7302 > Otsuka 3-chome > 35.7198 139.7335 > Myogadani >
    35.7163 139.7390 > Koishikawa 5-chome > 35.7111 139.7452 > Denzuin-mae > 35.7086 139.7497 >
    Tomisaka-shita > Kasugacho > 35.7073 139.7563 > Hongo 3-chome > 35.7074 139.7662 > 35.7083 139.7683 >
    Tenjin-shita > Ueno-Hirokoji > Taito 4-chome > Moto-Asakusa 1-chome > Misuji 2-chome >
    Kotobuki 3-chome > Umayabashi > Umayabashi-nishi = Umayabashi-higashi > Honjo 1-chome >
    Honjo 3-chome > Yokokawa`,
  ],
  [
    'Hongo-dori',
    '本郷通り',
    'primary',
    `Kandabashi > Mitoshirocho > Ogawamachi > 35.6962 139.7650 > 35.6980 139.7659 > Hijiribashi =
    35.7004 139.7656 > Yushima Seido-mae > Yushima 1-chome > Ikizaka-ue > Hongo 3-chome > Akamon-mae >
    Hongo-Yayoi > 35.7185 139.7577 > Mukogaoka 2-chome > 35.7266 139.7533 > 35.7305 139.7510 >
    Kami-Fujimae > 35.7352 139.7471 > 35.7368 139.7467`,
  ],
  [
    'Shinobazu-dori',
    '不忍通り',
    'secondary',
    `35.7168 139.7184 > 35.7196 139.7249 > Gokokuji-mae > Otsuka 3-chome > 35.7218 139.7342 >
    Sengoku 3-chome > 35.7257 139.7407 > Sengoku 1-chome > Kami-Fujimae > 35.7332 139.7510 >
    35.7336 139.7562 > Dokanyama-shita > 35.7275 139.7637 > Dangozaka-shita > 35.7210 139.7622 >
    Nezu 1-chome > Ikenohata 2-chome > 35.7103 139.7688 > Ikenohata 1-chome > Ueno Koen-mae`,
  ],
  [
    'Senkawa-dori',
    '千川通り',
    'tertiary',
    `35.7069 139.7519 > Tomisaka-shita > 35.7130 139.7511 > Shokubutsuen-mae > 35.7200 139.7410 >
    Sengoku 3-chome > 35.7305 139.7300`,
  ],
  [
    'Dangozaka',
    '団子坂',
    'tertiary',
    `Hakusan-shita > Hakusan-ue > Mukogaoka 2-chome > 35.7246 139.7574 > 35.7251 139.7620 >
    Dangozaka-shita > 35.7235 139.7693 > Ueno-Sakuragi`,
  ],
  [
    'Ikizaka-dori',
    '壱岐坂通り',
    'secondary',
    `35.7035 139.7411 > 35.7067 139.7465 > 35.7070 139.7495 > 35.7069 139.7519 > Ikizaka-shita >
    35.7042 139.7583 > Ikizaka-ue`,
  ],
  [
    'Shoheibashi-dori',
    '昌平橋通り',
    'secondary',
    'Shoheibashi > Kanda Myojin-shita > Tsumakoizaka > Tenjin-shita > Ikenohata 1-chome',
  ],
  [
    'Nittele-dori',
    '日本テレビ通り',
    'tertiary',
    `Ichigaya Ekimae > 35.6870 139.7368 > Kojimachi 4-chome > 35.6815 139.7375 > 35.6795 139.7388 >
    Hirakawacho`,
  ],
  ['Andozaka', '安藤坂', 'tertiary', 'Omagari > 35.7082 139.7457 > Denzuin-mae'],
  [
    'Kyu-Hakusan-dori',
    '旧白山通り',
    'secondary',
    `35.7160 139.7586 > 35.7162 139.7575 > 35.7192 139.7545 > Hakusan-ue > 35.7238 139.7520 >
    35.7273 139.7457`,
  ],
  [
    'Gaien North Road',
    '外苑北通り',
    'tertiary',
    'Kitasando > 35.6811 139.7085 > Sendagaya Ekimae > Gaienbashi > 35.6798 139.7180 > 35.6790 139.7199',
  ],
  ['Anchinzaka', '安鎮坂', 'tertiary', 'Gondawara > 35.6794 139.7256 > 35.6820 139.7270 > Geihinkan-mae'],
];
