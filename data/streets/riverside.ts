import type { SketchStreet } from '../types';

/** The terraces of the Sumida, and paths beside smaller waters. */
export const RIVERSIDE: SketchStreet[] = [
  [
    'Sumida River Terrace (west bank)',
    '隅田川テラス（右岸）',
    'path',
    `Shirahigebashi-nishi > 35.7245 139.8080 > 35.7208 139.8072 > Sakurabashi-nishi > Kototoibashi-nishi >
    35.7125 139.7997 > Azumabashi > Komagata > Umayabashi-nishi > Kuramaebashi-nishi > 35.6975 139.7897 >
    35.6955 139.7878 > Ryogokubashi-nishi > 35.6920 139.7880 > 35.6897 139.7887 > Shin-Ohashi-nishi >
    35.6855 139.7920 > Kiyosubashi-nishi > Sumidagawa-ohashi-nishi > Eitaibashi-nishi > 35.6740 139.7854 >
    Chuo-ohashi-kita > 35.6728 139.7822 > 35.6712 139.7812 > Tsukuda-ohashi-nishi > 35.6670 139.7789 >
    35.6652 139.7772 > Kachidokibashi-nishi`,
  ],
  [
    'Sumida River Terrace (east bank, Mukojima)',
    '隅田川テラス（左岸・向島）',
    'path',
    `35.7277 139.8111 > 35.7240 139.8103 > 35.7205 139.8094 > Sakurabashi-higashi > 35.7152 139.8056 >
    35.7135 139.8044`,
  ],
  [
    'Tsukuda Terrace',
    '佃テラス',
    'path',
    `35.6666 139.7877 > 35.6695 139.7868 > 35.6714 139.7861 > Chuo-ohashi-minami > 35.6695 139.7829 >
    Tsukuda-ohashi-higashi > 35.6640 139.7792 > Kachidokibashi-higashi`,
  ],
  ['Sakurabashi Footbridge', '桜橋（歩行者専用橋）', 'path', 'Sakurabashi-nishi = Sakurabashi-higashi'],
  [
    'Sotobori Park Promenade',
    '外濠公園遊歩道',
    'path',
    `35.6997 139.7438 > 35.6975 139.7422 > 35.6940 139.7394 > Ichigaya Ekimae > 35.6890 139.7327 >
    35.6856 139.7311`,
  ],
  [
    'Chidorigafuchi Green Way',
    '千鳥ヶ淵緑道',
    'path',
    '35.6946 139.7473 > 35.6915 139.7474 > 35.6900 139.7474 > 35.6892 139.7462 > 35.6891 139.7451',
  ],
  [
    'Kanda River Promenade',
    '神田川遊歩道',
    'path',
    `35.7107 139.7315 > 35.7104 139.7265 > 35.7121 139.7240 > 35.7127 139.7215 > 35.7131 139.7165 >
    35.7149 139.7122 > Takatobashi`,
  ],
  [
    'Oyokogawa Water Park',
    '大横川親水公園',
    'path',
    '35.7087 139.8079 > 35.7041 139.8083 > 35.7008 139.8086 > 35.6951 139.8089',
  ],
  ['Hamacho Green Way', '浜町緑道', 'path', '35.6879 139.7848 > 35.6851 139.7873'],
];
