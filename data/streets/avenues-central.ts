import type { SketchStreet } from '../types';

/** Main roads round the palace and through the old merchant town. */
export const AVENUES_CENTRAL: SketchStreet[] = [
  [
    'Uchibori-dori',
    '内堀通り',
    'primary',
    `Kudanzaka-ue > 35.6902 139.7454 > Chidorigafuchi > Hanzomon > 35.6822 139.7443 > Miyakezaka >
    35.6790 139.7475 > Kokkai-mae > 35.6772 139.7512 > Sakuradamon > Iwaidabashi > Nijubashimae >
    Kikyomon > 35.6847 139.7606 > Otemon > Otemachi 1-chome > Kishocho-mae > 35.6900 139.7600 >
    Hirakawamon > Takebashi > 35.6927 139.7554 > 35.6945 139.7519 > Kudanshita`,
  ],
  [
    'Daikancho-dori',
    '代官町通り',
    'tertiary',
    'Takebashi > Kita-Hanebashimon > Inuimon > 35.6882 139.7485 > 35.6880 139.7463 > Chidorigafuchi',
  ],
  [
    'Sotobori-dori',
    '外堀通り',
    'primary',
    `Shimbashi > Nishi-Shimbashi > Nishi-Shimbashi 1-chome > Toranomon > 35.6702 139.7470 > Tokkyocho-mae >
    Tameike > Sanno-shita > 35.6767 139.7373 > Akasaka-mitsuke > 35.6786 139.7332 > 35.6800 139.7323 >
    Kinokunizaka > Geihinkan-mae > Yotsuya-mitsuke > 35.6896 139.7308 > 35.6903 139.7324 >
    Ichigaya-Hachimancho > Ichigaya-mitsuke > Shin-mitsuke > Kagurazaka-shita > Iidabashi >
    35.7032 139.7475 > Korakubashi > Suidobashi > 35.7020 139.7575 > Juntendo-mae > Ochanomizu >
    35.6996 139.7670 > Shoheibashi > 35.6968 139.7676 > Awajicho > Tsukasamachi > Kamakurabashi >
    35.6892 139.7685 > Shin-Tokiwabashi > Tokiwabashi > Gofukubashi > Yaesu Chuo-guchi > Kajibashi >
    Yurakubashi > Sukiyabashi > Dobashi`,
  ],
  [
    'Yasukuni-dori',
    '靖国通り',
    'primary',
    `Shinjuku Ogado > 35.6936 139.7010 > Shinjuku 5-chome > 35.6915 139.7100 > Tomihisacho-nishi >
    35.6912 139.7170 > Akebonobashi > 35.6922 139.7255 > 35.6913 139.7278 > 35.6911 139.7310 >
    Ichigaya-Hachimancho`,
  ],
  [
    'Yasukuni-dori (Kanda)',
    '靖国通り（神田）',
    'primary',
    `Ichigaya-mitsuke > Ichigaya Ekimae > Kudan-kita 3-chome > Kudanzaka-ue > Tayasumon > Kudanshita >
    Sendai-mae > Jimbocho > 35.6959 139.7606 > Surugadaishita > 35.6944 139.7630 > Ogawamachi > Awajicho >
    35.6958 139.7687 > Sudacho > Iwamotocho > Higashi-Kanda > Asakusabashi > Ryogokubashi-nishi`,
  ],
  [
    'Hakusan-dori',
    '白山通り',
    'primary',
    `Hirakawamon > Hitotsubashi > Jimbocho > Misakicho > 35.7012 139.7554 > Suidobashi > Ikizaka-shita >
    Kasugacho > Nishikata > Hakusan-shita > 35.7200 139.7508 > 35.7243 139.7463 > 35.7273 139.7457 >
    Sengoku 1-chome > 35.7333 139.7388`,
  ],
  [
    'Chuo-dori',
    '中央通り',
    'trunk',
    `Ueno Ekimae > 35.7114 139.7765 > 35.7116 139.7746 > Ueno Koen-mae > Ueno-Hirokoji > 35.7057 139.7721 >
    Suehirocho > Manseibashi > Sudacho > Kanda Ekimae > Imagawabashi > Muromachi 3-chome >
    Nihonbashi Kitazume > Nihonbashi > Nihonbashi 3-chome > Kyobashi > Ginza 1-chome > Ginza 4-chome >
    Ginza 6-chome > Ginza 8-chome > Shimbashi`,
  ],
  [
    'Showa-dori',
    '昭和通り',
    'trunk',
    `Ozeki-yokocho > Minowa > Iriya > Kita-Ueno 1-chome > Ueno Ekimae > 35.7112 139.7767 > Taito 4-chome >
    Taito 1-chome > Akihabara Ekimae > Iwamotocho > 35.6917 139.7747 > Honcho > 35.6870 139.7767 >
    Edobashi-kita > 35.6836 139.7768 > Edobashi 1-chome > Kyobashi 1-chome > Takaracho > Shin-Kyobashi >
    Miharabashi > 35.6672 139.7642 > Horaibashi > Shimbashi`,
  ],
  [
    'Hibiya-dori',
    '日比谷通り',
    'primary',
    `Kandabashi > Otemachi > Wadakuramon > Babasakimon > Hibiya > Uchisaiwaicho > Nishi-Shimbashi >
    Shimbashi 4-chome > Onarimon > Zojoji-mae > Shiba Park > Shibazonobashi > Shiba 5-chome`,
  ],
  [
    'Eitai-dori',
    '永代通り',
    'primary',
    `Otemon > Otemachi > Otemachi Ekimae > Marunouchi 1-chome > Gofukubashi > Nihonbashi >
    Edobashi 1-chome > Kayabacho > Shinkawa 1-chome > Eitaibashi-nishi = Eitaibashi-higashi >
    Saga 1-chome > Eitai 2-chome > Monzen-nakacho > Tomioka Hachimangu-mae > 35.6696 139.8020 >
    Kiba 5-chome > Toyocho Ekimae > Nisso-bashi`,
  ],
  [
    'Harumi-dori',
    '晴海通り',
    'primary',
    `Iwaidabashi > Hibiya > Yurakucho > Sukiyabashi > Ginza 4-chome > Miharabashi > Mannenbashi >
    Tsukiji 4-chome > Tsukiji 6-chome > Kachidokibashi-nishi = Kachidokibashi-higashi > Kachidoki Ekimae >
    Harumi 3-chome > 35.6585 139.7866 > Harumi 1-chome = 35.6590 139.7908 > 35.6590 139.7921 >
    Toyosu Ekimae > 35.6497 139.8013 > Shinonome`,
  ],
  [
    'Shin-Ohashi-dori',
    '新大橋通り',
    'primary',
    `Shiodome > 35.6630 139.7652 > 35.6632 139.7668 > Shijobashi > Tsukiji 4-chome > Irifunebashi >
    Hatchobori Ekimae > Hatchobori > Kayabacho > Kakigaracho > Suitengu-mae > Hamacho-Nakanohashi >
    Shin-Ohashi-nishi = Shin-Ohashi-higashi > Morishita > Kikukawa > Sumiyoshi > Nishi-Ojima`,
  ],
  [
    'Edo-dori',
    '江戸通り',
    'trunk',
    `Marunouchi 1-chome > 35.6862 139.7690 > Shin-Tokiwabashi > Muromachi 3-chome > Honcho > Kodenmacho >
    Bakurocho > Asakusabashi > 35.6975 139.7864 > Kuramae 1-chome > Kuramae 2-chome > Umayabashi >
    Komagata > Azumabashi > 35.7127 139.7993 > Kototoibashi-nishi`,
  ],
  [
    'Kiyosubashi-dori',
    '清洲橋通り',
    'secondary',
    `Iriya > 35.7165 139.7829 > Inaricho > Moto-Asakusa 1-chome > Torigoe 1-chome > Mikurabashi >
    Higashi-Kanda > Bakurocho > Higashi-Nihonbashi > Hisamatsucho > Hamacho-Nakanohashi >
    Kiyosubashi-nishi = Kiyosubashi-higashi > Kiyosumi 3-chome > Shirakawa 3-chome > Ogibashi 2-chome >
    35.6831 139.8188 > 35.6810 139.8222 > 35.6776 139.8252 > 35.6771 139.8271`,
  ],
  ['Kiyosugi-dori', '清杉通り', 'secondary', 'Higashi-Nihonbashi > Asakusabashi'],
  [
    'Kajibashi-dori',
    '鍛冶橋通り',
    'secondary',
    `Nijubashimae > Babasakimon > Tokyo Forum West > Kajibashi > Kyobashi > Takaracho > Sakurabashi >
    Hatchobori Ekimae > 35.6745 139.7802 > Shinkawa 2-chome > Eitaibashi-nishi`,
  ],
  [
    'Yaesu-dori',
    '八重洲通り',
    'secondary',
    `Yaesu Chuo-guchi > Nihonbashi 3-chome > Kyobashi 1-chome > Hatchobori > 35.6757 139.7803 >
    Shinkawa 2-chome > Chuo-ohashi-kita = Chuo-ohashi-minami > 35.6680 139.7855 > Tsukuda 2-chome`,
  ],
  [
    'Suitengu-dori',
    '水天宮通り',
    'tertiary',
    `35.6955 139.7762 > 35.6935 139.7762 > Kodenmacho > Horidomecho > Ningyocho > Suitengu-mae > Hakozaki >
    Sumidagawa-ohashi-nishi = Sumidagawa-ohashi-higashi > 35.6771 139.7937 > 35.6758 139.7965`,
  ],
  [
    'Kanda Keisatsu-dori',
    '神田警察通り',
    'tertiary',
    'Hitotsubashi > 35.6927 139.7612 > Mitoshirocho > Tsukasamachi > Kanda Ekimae',
  ],
  [
    'Meidai-dori',
    '明大通り',
    'tertiary',
    `Kishocho-mae > Nishikicho-gashi > Surugadaishita > 35.6980 139.7625 > Ochanomizu Ekimae > Ochanomizu >
    Yushima 1-chome`,
  ],
  [
    'Sendai-dori',
    '専大通り',
    'tertiary',
    '35.6927 139.7554 > 35.6935 139.7560 > Sendai-mae > Nishi-Kanda > 35.7015 139.7521 > Korakubashi',
  ],
  [
    'Daimyo-koji',
    '大名小路',
    'tertiary',
    'Yurakucho > Tokyo Forum West > Tokyo Chuo-guchi > Otemachi Ekimae > Kamakurabashi',
  ],
  ['Gyoko-dori', '行幸通り', 'tertiary', 'Kikyomon > Wadakuramon > Tokyo Chuo-guchi'],
  [
    'Tsukuda-Ohashi-dori',
    '佃大橋通り',
    'secondary',
    `Yurakubashi > 35.6748 139.7686 > Shin-Kyobashi > 35.6712 139.7722 > Irifunebashi >
    Tsukuda-ohashi-nishi = Tsukuda-ohashi-higashi > Hatsumibashi > 35.6616 139.7877 > Harumi 1-chome`,
  ],
  [
    'Kokkai-dori',
    '国会通り',
    'tertiary',
    `Sori-Kantei-mae > 35.6744 139.7470 > Zaimusho-ue > Kasumigaseki 2-chome > Nishi-Saiwaimon >
    Uchisaiwaicho > 35.6696 139.7583 > Dobashi`,
  ],
  [
    'Atago-dori',
    '愛宕通り',
    'secondary',
    `Iwaidabashi > Kasumimon > Nishi-Saiwaimon > Nishi-Shimbashi 1-chome > Atago 1-chome >
    35.6640 139.7495 > Shiba-koen 3-chome > 35.6599 139.7490 > 35.6597 139.7475 > 35.6570 139.7461 >
    Akabanebashi`,
  ],
  [
    'Kanda Kanamono-dori',
    '神田金物通り',
    'tertiary',
    `35.6892 139.7685 > 35.6903 139.7702 > Imagawabashi > 35.6917 139.7747 > 35.6930 139.7778 >
    35.6945 139.7802 > Higashi-Kanda`,
  ],
  [
    'Kanaza-dori',
    '金座通り',
    'tertiary',
    `Nihonbashi Kitazume > Edobashi-kita > 35.6850 139.7795 > Ningyocho > Hisamatsucho > 35.6902 139.7882 >
    35.6925 139.7877 > Ryogokubashi-nishi`,
  ],
  [
    'Otemachi North Street',
    '大手町北通り',
    'tertiary',
    'Otemachi 1-chome > 35.6868 139.7639 > 35.6862 139.7690 > Tokiwabashi',
  ],
  [
    'Shibaura Canal Street',
    '芝浦運河通り',
    'secondary',
    '35.6429 139.7554 > 35.6429 139.7508 > Yachiyobashi > 35.6340 139.7462 > 35.6230 139.7465',
  ],
];
