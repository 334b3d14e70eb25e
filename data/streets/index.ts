import type { SketchStreet } from '../types';

export const STREETS: SketchStreet[] = [
  [
    'Gaien-nishi-dori',
    '外苑西通り',
    'secondary',
    'Kannonbashi > 35.6830 139.7158 > Yotsuya 4-chome > Tomihisacho-nishi',
  ],
  [
    'Yasukuni-dori',
    '靖国通り',
    'primary',
    'Tomihisacho-nishi > Akebonobashi > 35.6912 139.7310 > Ichigaya-mitsuke > 35.6912 139.7365 > 35.6955 139.7515 > Jimbocho > 35.6950 139.7630 > Sudacho > Asakusabashi',
  ],
  [
    'Sotobori-dori',
    '外堀通り',
    'primary',
    'Ichigaya-mitsuke > 35.6975 139.7395 > Iidabashi > 35.7033 139.7490 > Suidobashi',
  ],
  ['Sotobori-dori (Shimbashi)', '外堀通り（新橋）', 'primary', 'Shimbashi > Nishi-Shimbashi'],
  [
    'Uchibori-dori',
    '内堀通り',
    'primary',
    'Chidorigafuchi > Hanzomon > Miyakezaka > 35.6772 139.7495 > Sakuradamon > Iwaidabashi > Nijubashimae > Otemon > 35.6885 139.7612 > Hirakawamon > Takebashi',
  ],
  [
    'Daikancho-dori',
    '代官町通り',
    'tertiary',
    'Takebashi > 35.6893 139.7530 > 35.6890 139.7490 > Chidorigafuchi',
  ],
  ['Hakusan-dori', '白山通り', 'primary', 'Hirakawamon > 35.6925 139.7592 > Jimbocho > Suidobashi'],
  [
    'Chuo-dori',
    '中央通り',
    'trunk',
    'Sudacho > 35.6885 139.7725 > 35.6845 139.7745 > Nihonbashi > 35.6765 139.7700 > Ginza 4-chome > Shimbashi',
  ],
  ['Eitai-dori', '永代通り', 'primary', 'Otemon > Nihonbashi > Kayabacho'],
  ['Shin-Ohashi-dori', '新大橋通り', 'primary', 'Kayabacho > Hamacho-Nakanohashi'],
  ['Kiyosubashi-dori', '清洲橋通り', 'secondary', 'Hamacho-Nakanohashi > Higashi-Nihonbashi > Asakusabashi'],
  ['Edo-dori', '江戸通り', 'trunk', 'Asakusabashi > 35.7030 139.7905 > Komagata > Azumabashi'],
  ['Kaminarimon-dori', '雷門通り', 'tertiary', 'Azumabashi > Kaminarimon'],
  ['Hibiya-dori', '日比谷通り', 'primary', 'Nishi-Shimbashi > Shiba Park'],
];
